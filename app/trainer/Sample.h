#pragma once

#include "app/trainer/CubeLesson.h"
#include "model/backgammon/engine/Weights.h"

namespace parlour::backgammon {

/// A centred cube, and a doubled one with either owner.
inline constexpr std::array taughtCubes{Turned{}, Turned{1, Side::White}, Turned{1, Side::Red}};

/// A position in which White has just played, and what it turned out to hold for White.
struct Sample {
    Position position;
    Chances truth;
    /// For each of `taughtCubes`, at a score drawn by lot.
    std::array<CubeLesson, taughtCubes.size()> cubes = {};
};

using Samples = PerDuty<std::vector<Sample>>;

} // namespace parlour::backgammon
