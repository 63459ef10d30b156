#pragma once

#include "model/race/RaceModel.h"

#include <QAction>

namespace parlour::race {

/// The actions that steer a race that is watched.
struct Transport {
    Q_DECLARE_TR_FUNCTIONS(Transport)

public:
    /// They belong to `board`, on which alone their keys work: those mean other things to fields and lists.
    Transport(RaceModel& model, QWidget& board);

    QList<QAction*> all() const { return {play, forward, back, restart, end}; }

    QAction* play;
    QAction* forward;
    QAction* back;
    QAction* restart;
    QAction* end;
};

} // namespace parlour::race
