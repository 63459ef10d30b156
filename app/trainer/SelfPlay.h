#pragma once

#include "model/backgammon/engine/Weights.h"

#include <random>

namespace parlour::backgammon {

using Random = std::mt19937_64;

/// A position in which White has just played, and what it looked like for White one roll later.
struct Sample {
    Position position;
    Opinion truth;
    /// How much each efficiency matters: the points between a dead cube and a live one.
    float ownStake = 0;
    float theirStake = 0;
};

using Samples = PerDuty<std::vector<Sample>>;

/// What a position is taught: the value after the roll that came, which is quick and noisy, or the mean over
/// all rolls.
enum class Targets : std::uint8_t { Sampled, Exact };

/// Plays `games` against itself, and notes a sample at every turn. The scout is taught the large network's
/// opinions.
Samples playGames(const Weights& weights, int games, Targets targets, const Random& random);

} // namespace parlour::backgammon
