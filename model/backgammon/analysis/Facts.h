#pragma once

#include "model/backgammon/rules/Plays.h"

namespace parlour::backgammon {

/// What anyone can count after a play. Points are in the mover's numbering, furthest from home first.
struct Facts {
    std::vector<Point> pointsMade;
    std::vector<Point> pointsGivenUp;
    /// Lone stones that an opposing stone has yet to pass.
    std::vector<Point> blots;
    int hits = 0;
    int borneOff = 0;
    /// By how many pips the mover is ahead.
    int lead = 0;
    /// No stone can be hit any more.
    bool isRace = false;

    static Facts of(const Position& before, Side mover, const Position& after);
};

/// In how many of 36 throws the other side has a legal play that hits a stone of `side`.
int shotsAt(const Position& position, Side side);

} // namespace parlour::backgammon
