#pragma once

#include "model/race/rules/Odds.h"

namespace parlour::race {

/// Sorts games by their length into the bars of a histogram. The last bar takes all longer ones too.
struct LengthScale {
    int bars = 1;
    /// A whole number.
    double roundsPerBar = 1;

    /// One that shows nearly all games.
    static LengthScale fitting(const Odds& odds);

    double firstRound(int bar) const { return bar * roundsPerBar + 1; }
    double lastRound(int bar) const { return (bar + 1) * roundsPerBar; }
    int barOf(double rounds) const;
    /// The exact share of games in `bar`.
    double share(const Odds& odds, int bar) const;
};

/// What some games with real rolls came to.
struct Tally {
    int games = 0;
    PerKid<int> wins = {};
    /// The games in each bar of a `LengthScale`; empty before the first.
    std::vector<int> lengths = {};
    /// Of all the games together.
    double rounds = 0;

    /// This and `more` games; fewer if it was cancelled. The board must have no trap.
    Tally afterPlaying(int more, const Board& board, Party party, LengthScale scale, const DiceSource& dice,
                       const std::stop_token& stop = {}) const;
};

} // namespace parlour::race
