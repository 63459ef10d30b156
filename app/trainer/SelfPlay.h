#pragma once

#include "model/backgammon/engine/Weights.h"

#include <random>

namespace parlour::backgammon {

using Random = std::mt19937_64;

/// A position in which White has just played, and what White's chances looked like one roll later.
struct Lesson {
    Position position;
    Chances chances;
};

using Lessons = PerStage<std::vector<Lesson>>;

/// Plays `games` against itself, and notes a lesson at every turn.
Lessons playGames(const Weights& weights, int games, Random random);

} // namespace parlour::backgammon
