#pragma once

#include "model/backgammon/engine/Search.h"

namespace parlour::backgammon {

/// A play as a search has judged it.
struct Candidate {
    Play play;
    Chances chances;
    /// Cubeless, for the mover.
    double equity = 0;
    Depth depth = Depth::Glance;
};

struct Effort {
    Depth depth = Depth::TwoPly;
    /// So many of the best plays are judged at the full depth even if they are far behind.
    int atLeast = 1;
    /// So is the play that leads here.
    std::optional<Position> including = {};
};

/// Every play of the turn's roll, best first. Only those that stay close to the best are looked into further;
/// the equity of the rest is held down to that of the plays above them. If the search is stopped, they are as
/// the last whole depth left them.
std::vector<Candidate> rankPlays(Search& search, const Turn& turn, const Payoffs& payoffs,
                                 const Effort& effort);

} // namespace parlour::backgammon
