#pragma once

#include "model/backgammon/engine/Search.h"

namespace parlour::backgammon {

/// A play as it has been judged.
struct Candidate {
    Play play;
    Chances chances;
    /// For the mover, in points at the cube's present value.
    double equity = 0;
    Grounds grounds = {};
    /// A rollout has not told it from the best play.
    bool isTooCloseToCall = false;
};

/// Every play of the game's roll, best first. Only those that stay near the best are looked into further; the
/// equity of the rest is held down to that of the plays above them. If the search is stopped, they are as the
/// last whole depth left them.
///
/// The play that leads to `made` is looked into as far as the best in any case: a glance can be out by more
/// than a blunder costs, and nobody is to be blamed on that.
std::vector<Candidate> rankPlays(Search& search, const Game& game, Depth depth,
                                 const std::optional<Position>& made = {});

/// Of plays that are worth the same, the one that bears off the most comes first, and then the one that
/// hurries home.
void sortBestFirst(std::span<Candidate> plays, Side mover);
void holdDown(std::span<Candidate> plays);

} // namespace parlour::backgammon
