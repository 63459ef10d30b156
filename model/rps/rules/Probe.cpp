#include "model/rps/rules/Probe.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace parlour::rps {
namespace {

/// The scores of X, Y and Z against one shape, or how often each is read.
using Triple = std::array<int, 3>;

const Outline& outlineOfProbe(Shape theirs)
{
    static const EnumArray<Shape, Outline, 3> outlines{{Outline::of(probeAgainst(Shape::Rock)),
                                                        Outline::of(probeAgainst(Shape::Paper)),
                                                        Outline::of(probeAgainst(Shape::Scissors))}};
    return outlines[theirs];
}

Triple countsInAProbe(Slip slip)
{
    const Tally read = *roundsRead(outlineOfProbe(Shape::Rock), slip);
    const auto count = [&read](Advice advice) {
        return static_cast<int>(read.count(Round(Shape::Rock, advice)));
    };
    return {count(Advice::X), count(Advice::Y), count(Advice::Z)};
}

std::vector<Triple> scoresGiving(std::int64_t total, const Triple& counts)
{
    std::vector<Triple> found;
    for (int x = -largestScore; x <= largestScore; ++x) {
        const std::int64_t rest = total - std::int64_t{counts[0]} * x;
        if (std::abs(rest) > std::int64_t{largestScore} * (counts[1] + 1))
            continue;
        for (int y = -largestScore; y <= largestScore; ++y) {
            if (const std::int64_t z = rest - std::int64_t{counts[1]} * y; std::abs(z) <= largestScore)
                found.push_back({x, y, static_cast<int>(z)});
        }
    }
    return found;
}

/// Each total is first lessened by `start`.
std::vector<ScoreTable> tablesFor(const ProbeTotals& totals, const Triple& counts, int start)
{
    std::vector<ScoreTable> tables(1);
    for (const Shape theirs : allShapes) {
        std::vector<ScoreTable> longer;
        for (const Triple& scores : scoresGiving(totals[theirs] - start, counts)) {
            for (ScoreTable table : tables) {
                std::ranges::copy(scores, table.scores.begin() + Round(theirs, Advice::X).kind());
                longer.push_back(table);
            }
        }
        tables = std::move(longer);
    }
    return tables;
}

} // namespace

std::vector<Round> probeAgainst(Shape theirs)
{
    std::vector<Round> rounds(5000, Round(theirs, Advice::X));
    rounds.emplace_back(theirs, Advice::Z);
    rounds.insert(rounds.end(), 5000, Round(theirs, Advice::X));
    rounds.insert(rounds.end(), 100, Round(theirs, Advice::Y));
    return rounds;
}

bool isLegibleWith(Slip slip)
{
    const Triple counts = countsInAProbe(slip);
    return counts[2] == 1 && counts[1] > largestScore;
}

std::vector<ScoreTable> tablesGiving(const ProbeTotals& totals, Slip slip, int start)
{
    assert(isLegibleWith(slip));
    if (slip != Slip::AddsTheExample)
        return tablesFor(totals, countsInAProbe(slip), start);

    // The example has a round of each probe, so its total is tried rather than solved for.
    std::vector<ScoreTable> tables;
    for (int example = -3 * largestScore; example <= 3 * largestScore; ++example) {
        for (const ScoreTable& table : tablesFor(totals, countsInAProbe(Slip::None), start + example)) {
            if (table.total(puzzleExample()) == example)
                tables.push_back(table);
        }
    }
    return tables;
}

ProbeTotals probeTotalsOf(const ScoreTable& table, Slip slip)
{
    ProbeTotals totals;
    for (const Shape theirs : allShapes)
        totals[theirs] = *totalOf(outlineOfProbe(theirs), table, slip);
    return totals;
}

} // namespace parlour::rps
