#pragma once

#include "model/backgammon/record/Match.h"

namespace parlour::backgammon {

/// A match that was read, with every play checked.
struct Audit {
    static constexpr std::size_t maxProblemsKept = 1000;

    Match match;
    int games = 0;
    /// The points that the file awards, right or wrong.
    PerSide<qint64> awarded = {};
    int illegalPlays = 0;
    /// The first of `problemCount`.
    std::vector<Problem> problems = {};
    int problemCount = 0;
    /// How many rolls stood without the one play that they allow.
    int filledIn = 0;

    /// How many matches the file holds, and who played the first of them.
    int matchCount = 0;
    std::vector<PerSide<QString>> pairings = {};

    /// A match that was resumed does not start from nothing.
    qint64 finalScore(Side side) const { return match.events[0].game.score[side] + awarded[side]; }
};

} // namespace parlour::backgammon
