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
    Tally read = guide.all;
    switch (slip) {
    case Slip::SkipsFirstLine: read.add(guide.first, -1); break;
    case Slip::SkipsLastLine: read.add(guide.last, -1); break;
    case Slip::FirstLineTwice: read.add(guide.first); break;
    case Slip::LastLineTwice: read.add(guide.last); break;
    case Slip::OddLinesOnly: return guide.all.count() > 2 ? guide.odd : std::nullopt;
    case Slip::EvenLinesOnly:
        if (!guide.odd || guide.all.count() <= 2)
            return std::nullopt;
        for (const Round round : allRounds)
            read.add(round, -guide.odd->count(round));
        break;
    case Slip::AddsTheExample: read += puzzleExample(); break;
    case Slip::None:
    case Slip::AddsPartOne:
    case Slip::AddsPartTwo: break;
    }
    return read;
}

std::optional<std::int64_t> totalOf(const Outline& guide, const ScoreTable& table, Slip slip)
{
    const auto read = roundsRead(guide, slip);
    if (!read)
        return std::nullopt;
    if (slip == Slip::AddsPartOne || slip == Slip::AddsPartTwo)
        return table.total(*read) + guide.all.total(slip == Slip::AddsPartOne ? Part::One : Part::Two);
    return table.total(*read);
}

} // namespace parlour::rps
