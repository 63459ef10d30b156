#include "model/rps/rules/Deduction.h"

#include <algorithm>

namespace parlour::rps {
namespace {

std::vector<ScoreTable> tablesUnder(Slip slip, const ProbeTotals& probes,
                                    std::span<const ScoreTable> familiar)
{
    std::vector<ScoreTable> tables = tablesGiving(probes, slip);
    if (slip != Slip::EvenLinesOnly)
        return tables;

    std::vector<ScoreTable> completed;
    for (const ScoreTable& whole : familiar) {
        ScoreTable withoutZ = whole;
        for (const Shape theirs : allShapes)
            withoutZ.scores[Round(theirs, Advice::Z).kind()] = 0;
        if (std::ranges::count(tables, withoutZ) > 0 && std::ranges::count(completed, whole) == 0)
            completed.push_back(whole);
    }
    return completed;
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
    for (const Slip slip :
         {Slip::SkipsFirstLine, Slip::SkipsLastLine, Slip::FirstLineTwice, Slip::LastLineTwice,
          Slip::OddLinesOnly, Slip::EvenLinesOnly, Slip::AddsTheExample}) {
        add(slip, slip);
        add(Slip::None, slip);
    }
    add(Slip::None, Slip::AddsPartOne);
    add(Slip::None, Slip::AddsPartTwo);
    // The probes end in a line end, and the guide may not.
    add(Slip::LastLineTwice, Slip::None);

    for (const std::int64_t start : {std::int64_t{0}, answer}) {
        const ProbeTotals apart{{probes[Shape::Rock] - start, probes[Shape::Paper] - probes[Shape::Rock],
                                 probes[Shape::Scissors] - probes[Shape::Paper]}};
        for (const ScoreTable& table : tablesGiving(apart, Slip::None))
            theories.push_back({.table = table, .areProbesAddedUp = true});
    }
    return theories;
}

} // namespace

Deduction deduce(const ProbeTotals& probes, const Outline& guide, std::int64_t answer,
                 std::span<const ScoreTable> familiar)
{
    // A table that nobody has seen is less likely than a slip.
    const auto oddness = [familiar](const Theory& theory) {
        const bool isPlain =
            theory.inGuide == Slip::None && theory.inProbes == Slip::None && !theory.areProbesAddedUp;
        return (std::ranges::count(familiar, theory.table) > 0 ? 0 : 2) + (isPlain ? 0 : 1);
    };
    std::vector<Theory> theories = theoriesFor(probes, answer, familiar);
    std::ranges::stable_sort(theories, {}, oddness);

    Deduction deduction;
    for (const Theory& theory : theories) {
        const auto isSame = [&theory](const Theory& other) {
            return other.table == theory.table && other.inGuide == theory.inGuide;
        };
        if (totalOf(guide, theory.table, theory.inGuide) == answer &&
            std::ranges::none_of(deduction.proofs, isSame))
            deduction.proofs.push_back(theory);
    }
    if (!deduction.proofs.empty())
        deduction.best = deduction.proofs.front();
    else if (!theories.empty() && oddness(theories.front()) < 3)
        deduction.best = theories.front();
    return deduction;
}

} // namespace parlour::rps
