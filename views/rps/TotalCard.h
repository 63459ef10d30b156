#pragma once

#include "model/rps/GuideModel.h"
#include "views/common/Card.h"

namespace parlour::rps {

/// One part's total, with its wins, draws and losses.
class TotalCard : public Card {
    Q_OBJECT

public:
    TotalCard(const GuideModel& model, Part part);

    QAction* copyAction() const { return m_copy; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const GuideModel& m_model;
    Part m_part;
    QAction* m_copy;
    Label* m_total = new Label;
    Label* m_caveat = paragraph({}, Tone::Caution);
    /// Keeps the bar's place in the layout.
    QWidget* m_bar = new QWidget;
    EnumArray<Outcome, Label*, 3> m_counts;
};

} // namespace parlour::rps
