#pragma once

#include "model/backgammon/engine/Evaluator.h"

namespace parlour::backgammon {

/// How many rolls are looked ahead.
enum class Depth : std::uint8_t { Glance, OnePly, TwoPly };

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

/// Every play of `roll`, best first. Only those that stay close to the best are looked into further; the
/// equity of the rest is held down to that of the plays above them.
std::vector<Candidate> rankPlays(Evaluator& evaluator, const Turn& turn, const Payoffs& payoffs,
                                 const Effort& effort);

} // namespace parlour::backgammon
