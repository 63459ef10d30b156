#include "model/rps/rules/Deduction.h"

#include <algorithm>

namespace parlour::rps {
namespace {

std::vector<ScoreTable> tablesUnder(Slip slip, const ProbeTotals& probes,
                                    std::span<const ScoreTable> familiar)
{
    if (isLegibleWith(slip))
        return tablesGiving(probes, slip);
    std::vector<ScoreTable> tables;
    std::ranges::copy_if(familiar, std::back_inserter(tables),
                         [&](const ScoreTable& table) { return probeTotalsOf(table, slip) == probes; });
    return tables;
}

std::vector<Theory> theoriesFor(const ProbeTotals& probes, std::int64_t answer,
                                std::span<const ScoreTable> familiar)
{
    std::vector<Theory> theories;
    const auto add = [&](Slip inProbes, Slip inGuide) {
        for (const ScoreTable& table : tablesUnder(inProbes, probes, familiar))
            theories.push_back({.table = table, .inGuide = inGuide, .inProbes = inProbes});
    };
    add(Slip::None, Slip::None);
    for (const Slip slip : readingSlips) {
        add(slip, slip);
        add(Slip::None, slip);
    }
    add(Slip::None, Slip::AddsPartOne);
    // The probes end in a line end, and the guide may not.
    add(Slip::LastLineTwice, Slip::None);

    for (const std::int64_t start : {std::int64_t{0}, answer}) {
        const ProbeTotals apart{{probes[Shape::Rock] - start, probes[Shape::Paper] - probes[Shape::Rock],
                                 probes[Shape::Scissors] - probes[Shape::Paper]}};
        for (const ScoreTable& table : tablesGiving(apart, Slip::None))
            theories.push_back({.table = table, .areProbesAddedUp = true});
    }
    for (int offset = -largestScore; offset <= largestScore; ++offset) {
        for (const ScoreTable& table : tablesGiving(probes, Slip::None, offset))
            theories.push_back({.table = table, .offset = offset});
    }
    return theories;
}

} // namespace

Deduction deduce(const ProbeTotals& probes, const Outline& guide, std::int64_t answer,
                 std::span<const ScoreTable> familiar)
{
    const auto isFamiliar = [familiar](const Theory& theory) {
        return std::ranges::count(familiar, theory.table) > 0;
    };
    const auto isProved = [&](const Theory& theory) {
        if (totalOf(guide, theory.table, theory.inGuide) != answer - theory.offset)
            return false;
        // Scores that were bent to fit the probes prove nothing on a guide that leaves some of them untried.
        const Tally read = *roundsRead(guide, theory.inGuide);
        return theory.takesProbesPlainly() || isFamiliar(theory) ||
               std::ranges::all_of(allRounds, [&read](Round round) { return read.count(round) > 0; });
    };

    std::vector<Theory> theories = theoriesFor(probes, answer, familiar);
    Deduction deduction;
    if (const auto plain = tablesGiving(probes, Slip::None); !plain.empty())
        deduction.best = Theory{plain.front()};

    // A table that nobody has seen is less likely than a slip.
    std::ranges::stable_partition(theories, isFamiliar);
    for (const Theory& theory : theories) {
        const auto isSame = [&theory](const Theory& earlier) {
            return earlier.table == theory.table && (earlier.inGuide == theory.inGuide || theory.offset != 0);
        };
        if (isProved(theory) && std::ranges::none_of(deduction.proofs, isSame))
            deduction.proofs.push_back(theory);
    }
    if (!deduction.proofs.empty())
        deduction.best = deduction.proofs.front();
    return deduction;
}

} // namespace parlour::rps
