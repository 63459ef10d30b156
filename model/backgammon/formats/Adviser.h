#pragma once

#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/ShippedWeights.h"

namespace parlour::backgammon {

/// The player from whom hints, cube advice, the tutor's remarks and reviews all come.
inline Player adviser()
{
    return {shippedWeights(), Level::Expert};
}

} // namespace parlour::backgammon
