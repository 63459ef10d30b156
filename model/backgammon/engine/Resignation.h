#pragma once

#include "model/backgammon/rules/Game.h"

namespace parlour::backgammon {

/// What the side that is about to roll has lost, whatever the dice bring. None while it can still win, and
/// while the dice decide how much it loses.
std::optional<Margin> certainLoss(const Game& game);

} // namespace parlour::backgammon
