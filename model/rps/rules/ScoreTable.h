#pragma once

#include "model/rps/rules/Tally.h"

namespace parlour::rps {

/// What a program scores for each of the nine kinds of round, right or wrong.
struct ScoreTable {
    std::array<int, Round::kinds> scores{};

    static constexpr ScoreTable of(Part part)
    {
        ScoreTable table;
        for (const Round round : allRounds)
            table.scores[round.kind()] = round.score(part);
        return table;
    }

    constexpr int operator[](Round round) const { return scores[round.kind()]; }

    KindSet wrongFor(Part part) const
    {
        KindSet wrong;
        for (const Round round : allRounds)
            wrong[round.kind()] = (*this)[round] != round.score(part);
        return wrong;
    }

    std::int64_t total(const Tally& tally) const
    {
        std::int64_t sum = 0;
        for (const Round round : allRounds)
            sum += tally.count(round) * (*this)[round];
        return sum;
    }

    constexpr bool operator==(const ScoreTable&) const = default;
};

} // namespace parlour::rps
