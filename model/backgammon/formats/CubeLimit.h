#pragma once

#include "model/backgammon/rules/Game.h"

#include <bit>

namespace parlour::backgammon {

/// The limit that a file or an ID means by `value`. Programs give 256 or more when there is none.
constexpr int cubeLimitOf(int value)
{
    constexpr int asGoodAsNone = 256;
    if (value < 1 || value >= asGoodAsNone)
        return Cube::largest;
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(value)));
}

} // namespace parlour::backgammon
