#pragma once

#include "model/backgammon/analysis/CubeReason.h"

namespace parlour::backgammon {

// What stands out on the board in a cube decision. Each fills in the motif, its points and its count.

/// What the doubler has that makes a double or a drop. `gammons` is its share of those that count, and
/// `hits` are its throws whose best play hits.
CubeReason strengthOf(const Shape& doubler, float gammons, int hits);
/// What the taker has that makes a take, or that a double is too early for.
CubeReason hopeOf(const Shape& doubler);
/// The same, or that the doubler is simply not far enough ahead.
CubeReason reasonToWait(const Shape& doubler, float wins, double marketLosers);
/// None if the doubler has a strong board, or often loses its market.
std::optional<CubeReason> smallEdgeOf(const Shape& doubler, double marketLosers);
CubeReason reasonInTheRace(const Shape& doubler, CubeDeed best);

} // namespace parlour::backgammon
