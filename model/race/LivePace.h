#pragma once

#include "model/race/RaceModel.h"

namespace parlour::race {

/// Rolls for a kid who is left to roll alone, a moment after the last turn has been seen.
class LivePace : public QObject {
    Q_OBJECT

public:
    LivePace(RaceModel& model, const Motion& motion, QObject* parent = nullptr);

private:
    void wind();

    RaceModel& m_model;
    Pause m_pause;
};

} // namespace parlour::race
