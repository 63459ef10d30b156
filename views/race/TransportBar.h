#pragma once

#include "views/race/Playback.h"

namespace parlour::race {

/// Play, pause, step, scrub and speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(const RaceModel& model, Playback& playback);
};

} // namespace parlour::race
