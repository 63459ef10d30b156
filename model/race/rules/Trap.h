#pragma once

#include "model/race/rules/Board.h"

namespace parlour::race {

/// Where a kid can get stuck for ever, and why.
struct Trap {
    /// The squares that a kid can come to, and from which no rolls lead to the finish. In order.
    std::vector<Square> stuck;
    /// The run of squares after the last of them. All send a kid back, and it is too long for any roll.
    Square wallFirst;
    Square wallLast;

    /// Otherwise a spring takes some kids over the wall.
    bool catchesEveryone() const { return stuck.front() == Square{0}; }
};

/// A board without one is finished sooner or later.
std::optional<Trap> findTrap(const Board& board);

} // namespace parlour::race
