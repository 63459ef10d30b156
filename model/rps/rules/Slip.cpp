#include "model/rps/rules/Slip.h"

namespace parlour::rps {

Outline Outline::of(std::span<const Round> rounds)
{
    Outline outline{.all = {}, .first = rounds.front(), .last = rounds.back(), .odd = Tally()};
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        outline.all.add(rounds[index]);
        if (index % 2 == 0)
            outline.odd->add(rounds[index]);
    }
    return outline;
}

Tally puzzleExample()
{
    Tally tally;
    for (const Round round :
         {Round(Shape::Rock, Advice::Y), Round(Shape::Paper, Advice::X), Round(Shape::Scissors, Advice::Z)})
        tally.add(round);
    return tally;
}

std::optional<Tally> roundsRead(const Outline& guide, Slip slip)
{
    // On a line or two, these would only be other names for a slip at one end.
    const bool isSweeping = slip >= Slip::OddLinesOnly && slip <= Slip::EachKindOnce;
    if (isSweeping && guide.all.count() <= 3)
        return std::nullopt;

    Tally read = guide.all;
    switch (slip) {
    case Slip::SkipsFirstLine: read.add(guide.first, -1); break;
    case Slip::SkipsLastLine: read.add(guide.last, -1); break;
    case Slip::FirstLineTwice: read.add(guide.first); break;
    case Slip::LastLineTwice: read.add(guide.last); break;
    case Slip::OddLinesOnly: return guide.odd;
    case Slip::EvenLinesOnly:
        if (!guide.odd)
            return std::nullopt;
        for (const Round round : allRounds)
            read.add(round, -guide.odd->count(round));
        break;
    case Slip::SkipsBothEnds:
        read.add(guide.first, -1);
        read.add(guide.last, -1);
        break;
    case Slip::FirstLineOnly:
    case Slip::LastLineOnly:
        read = {};
        read.add(slip == Slip::FirstLineOnly ? guide.first : guide.last);
        break;
    case Slip::EachKindOnce:
        read = {};
        for (const Round round : allRounds)
            read.add(round, guide.all.count(round) > 0 ? 1 : 0);
        break;
    case Slip::AddsTheExample: read += puzzleExample(); break;
    case Slip::None:
    case Slip::AddsPartOne: break;
    }
    return read;
}

std::optional<std::int64_t> totalOf(const Outline& guide, const ScoreTable& table, Slip slip)
{
    const auto read = roundsRead(guide, slip);
    if (!read)
        return std::nullopt;
    return table.total(*read) + (slip == Slip::AddsPartOne ? guide.all.total(Part::One) : 0);
}

} // namespace parlour::rps
