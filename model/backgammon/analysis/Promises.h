#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

/// Most arguments promise something of the turns to come: a point, a shot, a danger that is avoided. This is
/// false if the games that go on from the two plays do not bring it, or if it has little to do with the cost.
bool isBorneOut(const Argument& argument, const Comparison& plays, Outlook& outlook);

} // namespace parlour::backgammon
