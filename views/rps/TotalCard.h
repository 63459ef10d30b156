#pragma once

#include "model/rps/GuideModel.h"
#include "views/common/Card.h"
#include "views/rps/OutcomeBar.h"

namespace parlour::rps {

/// One part's total, with its wins, draws and losses.
class TotalCard : public Card {
    Q_OBJECT

public:
    TotalCard(const GuideModel& model, Part part);

    QAction* copyAction() const { return m_copy; }

private:
    void refresh();

    const GuideModel& m_model;
    Part m_part;
    QAction* m_copy;
    Label* m_total = new Label;
    Label* m_caveat = paragraph({}, Tone::Caution);
    OutcomeBar* m_bar;
};

} // namespace parlour::rps
