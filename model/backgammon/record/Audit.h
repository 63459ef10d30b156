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
};

} // namespace parlour::backgammon
