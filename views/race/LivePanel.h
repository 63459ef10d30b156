#pragma once

#include "model/race/OddsModel.h"
#include "views/race/KidCount.h"

#include <QWidget>

namespace parlour::race {

/// The players and their options, for a game that is played as it goes.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    LivePanel(RaceModel& model, const OddsModel& odds, const KidCount& kidCount, QWidget& board);

    QList<QAction*> gameActions() const { return {m_die, m_hop, m_newGame, m_replay, m_clearStars}; }

private:
    QLayout* makeKids(const KidCount& kidCount, QWidget& board);
    QWidget* makeCountingSwitch();
    void refresh();

    RaceModel& m_model;
    QAction* m_die;
    QAction* m_hop;
    QAction* m_newGame;
    QAction* m_replay;
    QAction* m_clearStars;
};

} // namespace parlour::race
