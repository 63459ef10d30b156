#pragma once

#include "model/race/rules/Board.h"

namespace parlour::race {

/// What can go wrong when a child moves a kid a square at a time.
enum class Miscount { TooFew, TooMany, NotTheNextSquare };

/// For a kid who has got as far as `at` in `move`, and is sent to `chosen`. To stay there is to stop.
constexpr std::optional<Miscount> judgeCount(const Move& move, Square at, Square chosen)
{
    if (chosen == at)
        return at == move.landed ? std::nullopt : std::optional(Miscount::TooFew);
    if (at == move.landed)
        return Miscount::TooMany;
    return chosen.number == at.number + 1 ? std::nullopt : std::optional(Miscount::NotTheNextSquare);
}

} // namespace parlour::race
