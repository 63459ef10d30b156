#pragma once

#include "app/trainer/Sample.h"

namespace parlour::backgammon {

/// One turn of a game that is learned from.
struct Moment {
    /// As it looks one roll later.
    Sample sample;
    /// The network's own, for White in the sample.
    Opinion opinion;
    /// Whether good play leads here from the moment before.
    bool follows = true;
    /// For each of `taughtCubes`: the side on roll would double now.
    std::array<bool, taughtCubes.size()> isTurned = {};
};

/// Passes `share` of each moment's surprise on to the one before it, and so on back through `game`. An error
/// that a position shares with those that follow it shows in no one roll, but adds up in this way. A surprise
/// is the mean over all rolls, so the luck of the dice is not passed on.
void addHindsight(std::span<Moment> game, float share);

} // namespace parlour::backgammon
