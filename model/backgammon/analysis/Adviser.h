#pragma once

#include "model/backgammon/engine/Player.h"

namespace parlour::backgammon {

inline constexpr Level advisersLevel = Level::Expert;

/// The player from whom hints, cube advice, the tutor's remarks and reviews all come.
inline Player adviser(const Weights& weights, const std::stop_token& stop = {})
{
    return {weights, advisersLevel, stop};
}

} // namespace parlour::backgammon
