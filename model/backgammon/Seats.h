#pragma once

#include "model/backgammon/engine/Level.h"
#include "model/backgammon/rules/Position.h"

namespace parlour::backgammon {

/// Who plays a side: the computer at a level, or else a person.
using Seat = std::optional<Level>;
inline constexpr Seat person = std::nullopt;

using Seats = PerSide<Seat>;

/// A person on `side`, against `other`.
constexpr Seats seatsAgainst(Seat other, Side side = Side::White)
{
    Seats seats;
    seats[opponent(side)] = other;
    return seats;
}

/// The side of a person who plays against the computer; none if there is no such person.
constexpr std::optional<Side> lonePerson(const Seats& seats)
{
    for (const Side side : bothSides) {
        if (seats[side] == person && seats[opponent(side)] != person)
            return side;
    }
    return std::nullopt;
}

} // namespace parlour::backgammon
