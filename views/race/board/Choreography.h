#pragma once

#include "views/race/board/KidPainter.h"
#include "views/race/board/TrackLayout.h"

namespace parlour::race {

/// How far the board's own animations have got, each from 0 to 1.
struct Phases {
    /// 1 when it is over.
    double beat = 1;
    std::optional<double> celebration = {};
    /// The shake of the head after a miscount.
    std::optional<double> doubt = {};
};

/// Where all the kids are and how they hold themselves, at the moment that the model shows.
PerKid<Pose> posesOf(const RaceModel& model, const TrackLayout& layout, const Phases& phases);

} // namespace parlour::race
