#pragma once

#include "model/race/OddsModel.h"
#include "views/common/Card.h"

namespace parlour::race {

/// Who wins; or, if that is to be a surprise, who is likely to. Never both.
class VerdictCard : public Card {
    Q_OBJECT

public:
    /// `hide` is the checkable action that makes it a surprise.
    VerdictCard(const RaceModel& model, const OddsModel& odds, QAction* hide);

protected:
    QColor hue() const override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const RaceModel& m_model;
    Label* m_headline = paragraph();
    Label* m_detail = paragraph({}, Tone::Plain);
    QWidget* m_chances;
};

} // namespace parlour::race
