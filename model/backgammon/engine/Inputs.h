#pragma once

#include "model/backgammon/engine/Vectors.h"
#include "model/backgammon/rules/Plays.h"

namespace parlour::backgammon {

/// A network sees stones and nothing else. Each stone adds 1 to one input, "the k-th stone of this side in
/// this place"; on a point or the bar, the sixth and later share one.
inline constexpr int inputsPerPoint = 6;
inline constexpr int inputsPerSide = Position::stonesPerSide + (Point::count - 1) * inputsPerPoint;
inline constexpr int inputCount = 2 * inputsPerSide;

/// The inputs for `position` just after `mover` has played, with the first layer's bias.
void encode(const Position& position, Side mover, Sparse& input);
/// What `play` adds to the inputs of the position `before` it.
void encodeChange(const Position& before, Side mover, const Play& play, Sparse& change);

} // namespace parlour::backgammon
