#pragma once

#include "model/common/Pause.h"
#include "model/race/RaceModel.h"

namespace parlour::race {

/// Rolls for a kid who is left to roll alone, a moment after the last turn has been seen.
class LivePace : public QObject {
    Q_OBJECT

public:
    LivePace(RaceModel& model, const Motion& motion, QObject* parent = nullptr);

    /// Whether the game is in view, with nobody in mid-hop.
    void setWatchedAtRest(bool isAtRest);

private:
    void wind();

    RaceModel& m_model;
    Pause m_pause;
    bool m_isWatchedAtRest = false;
};

} // namespace parlour::race
