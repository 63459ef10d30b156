#pragma once

#include "model/backgammon/engine/Value.h"

namespace parlour::backgammon {

/// Janowski's method: a game is worth something between its worth with a dead cube, and that with a live one,
/// which is turned at the very moment when taking and dropping are equal. The opinion's efficiencies say
/// where.
///
/// `opinion` and the value are for `side`, which is about to roll.
Value valueAtAGlance(const Stakes& stakes, Side side, const Opinion& opinion);

} // namespace parlour::backgammon
