#pragma once

#include "views/race/KidCount.h"
#include "views/race/SheetActions.h"
#include "views/race/board/TrackView.h"

namespace parlour::race {

/// The tools for designing a board.
class DesignPanel : public QWidget {
    Q_OBJECT

public:
    DesignPanel(RaceModel& model, const OddsModel& odds, TrackView& track, const KidCount& kidCount,
                const SheetActions& sheet);

    QList<QAction*> gameActions() const { return m_surprises; }

private:
    static QLayout* makeTools(WrittenRace& race);
    QLayout* makeBeginnings(WrittenRace& race);
    static QWidget* makeRefusal(const RaceModel& model);
    static QWidget* makeFigures(const OddsModel& odds);

    QList<QAction*> m_surprises;
};

} // namespace parlour::race
