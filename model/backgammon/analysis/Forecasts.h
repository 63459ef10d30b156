#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

/// Arguments from what the two plays lead to. Their points are where the better play has its stones for it,
/// their counts are games in 100, and their strength is the part of the cost that goes with those games.
Arguments forecastArguments(const Comparison& plays, Outlook& outlook);

} // namespace parlour::backgammon
