#include "model/rps/formats/TableWording.h"

#include "model/rps/formats/KnownMistakes.h"
#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {
namespace {

std::vector<Round> roundsIn(KindSet kinds)
{
    std::vector<Round> rounds;
    std::ranges::copy_if(allRounds, std::back_inserter(rounds),
                         [kinds](Round round) { return kinds[round.kind()]; });
    return rounds;
}

/// By how much the scores are too high for each of the three values of `group`, if that is all that it
/// depends on.
template <typename Group>
std::optional<std::array<int, 3>> excessBy(const ScoreTable& table, Part part, Group group)
{
    std::array<int, 3> excess{};
    for (const Round round : allRounds)
        excess[static_cast<int>(group(round))] = table[round] - round.score(part);
    const auto fits = [&](Round round) {
        return excess[static_cast<int>(group(round))] == table[round] - round.score(part);
    };
    return std::ranges::all_of(allRounds, fits) ? std::optional(excess) : std::nullopt;
}

} // namespace

QString TableWording::title(Part part)
{
    return part == Part::One ? tr("Your program’s scores for part one")
                             : tr("Your program’s scores for part two");
}

QString TableWording::cell(const ScoreTable& table, Part part, Round round)
{
    return table[round] == round.score(part) ? QString::number(table[round])
                                             : tr("%1, not %2").arg(table[round]).arg(round.score(part));
}

QString TableWording::wrongCells(const ScoreTable& table, Part part)
{
    QStringList cells;
    for (const Round round : roundsIn(table.wrongFor(part)))
        cells << tr("%1 scores %2, not %3")
                     .arg(RoundWording::line(round))
                     .arg(table[round])
                     .arg(round.score(part));
    return cells.join("; ");
}

QString TableWording::pattern(const ScoreTable& table, Part part)
{
    if (table.wrongFor(part).none())
        return {};
    for (const Mistake& mistake : KnownMistakes::all()) {
        if (mistake.part == part && mistake.table == table)
            return mistake.message;
    }
    if (part == Part::Two) {
        ScoreTable own = table;
        for (const Round round : allRounds)
            own.scores[round.kind()] -= round.score(Part::One);
        if (own.wrongFor(part).count() <= 3)
            return tr("It does not reset the total after part one. Apart from that, %1.")
                .arg(wrongCells(own, part));
    }
    for (const QString& found :
         {fewCells(table, part), wrongPoints(table, part), commonGround(table.wrongFor(part), part)}) {
        if (!found.isEmpty())
            return found;
    }
    return {};
}

QString TableWording::fewCells(const ScoreTable& table, Part part)
{
    const std::vector<Round> wrong = roundsIn(table.wrongFor(part));
    if (wrong.size() == 1)
        return tr("It scores %1 as %2 instead of %3.")
            .arg(RoundWording::line(wrong[0]))
            .arg(table[wrong[0]])
            .arg(wrong[0].score(part));
    if (wrong.size() == 2 && table[wrong[0]] == wrong[1].score(part) &&
        table[wrong[1]] == wrong[0].score(part))
        return tr("It swaps the scores of %1 and %2.")
            .arg(RoundWording::line(wrong[0]), RoundWording::line(wrong[1]));
    return {};
}

QString TableWording::wrongPoints(const ScoreTable& table, Part part)
{
    const auto byShape = excessBy(table, part, [part](Round round) { return round.mine(part); });
    const auto byOutcome = excessBy(table, part, [part](Round round) { return round.outcome(part); });
    if (byShape && byOutcome) {
        const int excess = byShape->front();
        return (excess > 0 ? tr("Every score is %1 too high.") : tr("Every score is %1 too low."))
            .arg(std::abs(excess));
    }
    if (byShape)
        return tr("Only the points for your shape are wrong: rock, paper and scissors get %1, %2 and %3 "
                  "instead of 1, 2 and 3.")
            .arg(1 + (*byShape)[0])
            .arg(2 + (*byShape)[1])
            .arg(3 + (*byShape)[2]);
    if (byOutcome)
        return tr("Only the points for the outcome are wrong: a loss, a draw and a win get %1, %2 and %3 "
                  "instead of 0, 3 and 6.")
            .arg((*byOutcome)[0])
            .arg(3 + (*byOutcome)[1])
            .arg(6 + (*byOutcome)[2]);
    if (std::ranges::all_of(allRounds, [&](Round round) { return table[round] == 2 * round.score(part); }))
        return tr("Every score is twice what it should be.");
    return {};
}

QString TableWording::commonGround(KindSet wrong, Part part)
{
    const std::vector<Round> rounds = roundsIn(wrong);
    const Round first = rounds.front();
    const auto allShare = [&](auto trait) {
        return std::ranges::all_of(rounds, [&](Round round) { return trait(round) == trait(first); });
    };
    if (allShare([](Round round) { return round.theirs(); }))
        return tr("It goes wrong only on lines that begin with %1.").arg(RoundWording::line(first).front());
    if (allShare([part](Round round) { return round.outcome(part); }))
        return QStringList{tr("It goes wrong only in rounds that you lose."),
                           tr("It goes wrong only in draws."),
                           tr("It goes wrong only in rounds that you win.")}
            .at(static_cast<int>(first.outcome(part)));
    if (allShare([part](Round round) { return round.mine(part); }))
        return QStringList{tr("It goes wrong only when you play rock."),
                           tr("It goes wrong only when you play paper."),
                           tr("It goes wrong only when you play scissors.")}
            .at(static_cast<int>(first.mine(part)));
    return {};
}

} // namespace parlour::rps
