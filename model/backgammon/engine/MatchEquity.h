#pragma once

#include "model/backgammon/engine/Stakes.h"

namespace parlour::backgammon {

/// The chance that `side` wins the match, between equal players, as `game` is about to begin.
double matchChance(const Game& game, Side side);

/// A match that is further from its end than the table reaches, or is over, is played as for money.
Stakes stakesOf(const Game& game);

} // namespace parlour::backgammon
