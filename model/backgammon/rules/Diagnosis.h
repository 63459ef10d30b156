#pragma once

#include "model/backgammon/rules/Turn.h"

namespace parlour::backgammon {

/// Why `move` cannot be made with the dice that are left, given that it cannot.
Refusal diagnose(const Turn& turn, Move move);

} // namespace parlour::backgammon
