#pragma once

#include "views/race/TrackView.h"

namespace parlour::race {

/// The tools for designing a board.
class DesignPanel : public QWidget {
    Q_OBJECT

public:
    /// `exports` are the actions that write the board to a file.
    DesignPanel(RaceModel& model, const OddsModel& odds, TrackView& track, const QList<QAction*>& exports);

    QList<QAction*> gameActions() const { return m_surprises; }

private:
    static QLayout* makeTools(RaceModel& model);

    QList<QAction*> m_surprises;
};

} // namespace parlour::race
