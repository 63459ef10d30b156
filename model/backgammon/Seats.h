#pragma once

#include "model/backgammon/engine/Level.h"
#include "model/backgammon/rules/Position.h"

namespace parlour::backgammon {

/// Who plays a side: the computer at a level, or else a person.
using Seat = std::optional<Level>;
inline constexpr Seat person = std::nullopt;

using Seats = PerSide<Seat>;

/// The side that the window offers to the computer.
inline constexpr Side opponentSide = Side::Red;

/// A person against `opponent`.
constexpr Seats seatsAgainst(Seat opponent)
{
    Seats seats;
    seats[opponentSide] = opponent;
    return seats;
}

} // namespace parlour::backgammon
