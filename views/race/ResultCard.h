#pragma once

#include "views/common/Card.h"
#include "views/race/TrackView.h"

namespace parlour::race {

/// Who wins, told at once unless it is to be a surprise.
class ResultCard : public Card {
    Q_OBJECT

public:
    /// `hide` is a checkable action.
    ResultCard(const RaceModel& model, const TrackView& view, QAction* hide);

protected:
    QColor hue() const override;

private:
    bool isOver() const { return m_model.isAtEnd() && !m_view.moment(); }
    bool isSecret() const { return m_hide->isChecked() && !isOver(); }
    void refresh();

    const RaceModel& m_model;
    const TrackView& m_view;
    QAction* m_hide;
    QColor m_hue;
    Label* m_headline = paragraph();
    Label* m_detail = paragraph({}, Tone::Plain);
};

} // namespace parlour::race
