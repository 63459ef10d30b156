#pragma once

#include "app/trainer/Sample.h"

#include <random>

namespace parlour::backgammon {

using Random = std::mt19937_64;

/// What a position is taught: the value after the roll that came, which is quick and noisy, or the mean over
/// all rolls.
enum class Targets : std::uint8_t { Sampled, Exact };

/// Plays `games` against itself, and notes a sample at every turn. The scout is taught the large network's
/// opinions. `hindsight` is the share of a surprise that is passed back to the turn before.
Samples playGames(const Weights& weights, int games, Targets targets, const Random& random,
                  float hindsight = 0);

} // namespace parlour::backgammon
