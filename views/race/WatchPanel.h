#pragma once

#include "model/race/OddsModel.h"
#include "views/race/KidCount.h"

#include <QWidget>

namespace parlour::race {

/// The race as it is written, its verdict, and the turns so far.
class WatchPanel : public QWidget {
    Q_OBJECT

public:
    WatchPanel(RaceModel& model, const OddsModel& odds, const KidCount& kidCount);

    QAction* newDiceAction() const { return m_newDice; }
    QAction* hideAction() const { return m_hide; }

private:
    QAction* m_newDice;
    QAction* m_hide;
};

} // namespace parlour::race
