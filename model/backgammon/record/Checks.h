#pragma once

#include "model/backgammon/record/Problem.h"

namespace parlour::backgammon {

/// Whether a record may have `side` roll or double next. A player who is shut out need not roll.
bool isInTurn(const Game& game, Side side);

/// What is wrong if `side` doubles to `value` now.
std::optional<Fault> faultOfDouble(const Game& game, Side side, int value);

/// Whether a record may give so many points for a game that is over.
bool isPossibleAward(const Game& ended, int points);

} // namespace parlour::backgammon
