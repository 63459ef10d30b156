#pragma once

#include "model/race/rules/Board.h"

namespace parlour::race {

/// What can go wrong when a child moves a kid a square at a time.
enum class Miscount { TooFew, TooMany, NotTheNextSquare };

/// For a kid who has got as far as `at` in `move`, and stays there.
constexpr std::optional<Miscount> judgeStop(const Move& move, Square at)
{
    return at == move.landed ? std::nullopt : std::optional(Miscount::TooFew);
}

/// For one who is sent on to `chosen`.
constexpr std::optional<Miscount> judgeHop(const Move& move, Square at, Square chosen)
{
    if (at == move.landed)
        return Miscount::TooMany;
    return chosen.number == at.number + 1 ? std::nullopt : std::optional(Miscount::NotTheNextSquare);
}

} // namespace parlour::race
