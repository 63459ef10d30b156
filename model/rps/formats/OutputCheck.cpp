#include "model/rps/formats/OutputCheck.h"

#include "model/rps/formats/RoundWording.h"
#include "model/rps/formats/TableWording.h"

namespace parlour::rps {

Result<OutputReport> OutputCheck::compare(const Source& output, const Guide& guide,
                                          const OutputChoices& choices, const Task& task)
{
    const auto text = output.text();
    const auto all =
        text ? from(output.name(), PrintedNumbers::read(*text, Findings::mostKeptRounds + 10, task))
             : errorOf(text);
    if (!all)
        return errorOf(all);
    const std::vector<Round>& rounds = guide.findings().opening;
    const auto take = likeliestTake(*all, choices, rounds, task);
    if (!take)
        return refuse(tr("There are no such numbers in it."));

    const std::vector<std::int64_t>& numbers = take->series->numbers;
    OutputReport report{take->on(rounds, numbers.size()), take->series->title};
    for (const Series& series : *all) {
        if (2 * series.numbers.size() >= std::min(numbers.size(), rounds.size()) &&
            !report.allSeries.contains(series.title))
            report.allSeries << series.title;
    }
    report.summary = summarise(report.comparison, guide);
    report.kinds = kindLines(report.comparison);

    const auto closing = PrintedNumbers::closingTotal(*text);
    const auto isRightTotal = [&](Part part) { return closing == guide.tally().total(part); };
    const Comparison& comparison = report.comparison;
    const bool areAllRight = !comparison.firstDifference() && comparison.size() == guide.tally().count();
    if (areAllRight && closing && std::ranges::none_of(bothParts, isRightTotal))
        report.summary = {Tone::Caution, tr("Every score is right, but not the total."),
                          tr("They add up to %1, and your program says %2. Look at how it adds them up.")
                              .arg(comparison.sum())
                              .arg(*closing)};
    if (take->isOneOfTwo && take->skipped >= rounds.size())
        report.summary.detail +=
            u' ' + tr("Your output goes through the guide twice, and this is the second time.");
    else if (take->isOneOfTwo)
        report.summary.detail += u' ' + tr("The second half of your output was passed over.");
    else if (take->skipped > 0)
        report.summary.detail +=
            u' ' + tr("The numbers before %1 were passed over.").arg(numbers[take->skipped]);
    return report;
}

Message OutputCheck::summarise(const Comparison& comparison, const Guide& guide)
{
    const QString part = RoundWording::name(comparison.part());
    const QString gap = coverage(comparison, guide);
    const auto first = comparison.firstDifference();
    if (!first)
        return {gap.isEmpty() ? Tone::Good : Tone::Caution,
                (gap.isEmpty() ? tr("%1: every round is right.") : tr("%1: no score differs.")).arg(part),
                gap.isEmpty() ? tr("Your program and Parlour agree from the first round to the last.") : gap};

    const Round round = comparison.round(*first);
    if (comparison.meaning() == Meaning::RunningTotals && *first == 0 && comparison.differences() == 1 &&
        comparison.size() > 2) {
        const qint64 start = comparison.score(0) - round.score(comparison.part());
        return {Tone::Caution, tr("%1: the total starts from %2, not from 0.").arg(part).arg(start),
                start == guide.tally().total(Part::One)
                    ? tr("That is the total for part one. Reset it between the parts.")
                    : tr("After the first round, every score is right.")};
    }
    const QString headline = tr("%1 first differs in round %L2: %3 scores %4, not %5.")
                                 .arg(part)
                                 .arg(*first + 1)
                                 .arg(RoundWording::line(round))
                                 .arg(comparison.score(*first))
                                 .arg(round.score(comparison.part()));
    if (comparison.step() != Step::InStep || comparison.wanders())
        return {Tone::Caution, headline, cause(comparison)};
    QStringList detail{
        tr("Rounds that differ: %L1 of %L2.").arg(comparison.differences()).arg(comparison.size()),
        cause(comparison), gap};
    detail.removeAll(QString());
    return {Tone::Caution, headline, detail.join(u' ')};
}

QString OutputCheck::cause(const Comparison& comparison)
{
    switch (comparison.step()) {
    case Step::SkipsARound:
        return tr(
            "From there on, each number is right for the round after: your program has skipped a round.");
    case Step::RepeatsARound:
        return tr(
            "From there on, each number is right for the round before: your program has counted one twice.");
    case Step::OddRoundsOnly:
        return tr("The numbers are right for rounds 1, 3, 5 and so on: it skips every second line.");
    case Step::EvenRoundsOnly:
        return tr("The numbers are right for rounds 2, 4, 6 and so on: it skips every second line.");
    case Step::InStep: break;
    }
    if (comparison.wanders())
        return tr("The same kind of round gets different scores, so the numbers are probably out of step "
                  "with the guide. Lines may be skipped, or missing from the output.");
    // A pattern speaks of all nine kinds.
    const auto isMet = [&comparison](Round round) { return comparison.ofKind(round).rounds > 0; };
    const auto table = comparison.table();
    return table && std::ranges::all_of(allRounds, isMet) ? TableWording::pattern(*table, comparison.part())
                                                          : QString();
}

QString OutputCheck::coverage(const Comparison& comparison, const Guide& guide)
{
    const qint64 rounds = guide.tally().count();
    if (comparison.size() == Findings::mostKeptRounds && rounds > comparison.size())
        return tr("Only the first %L1 rounds are compared.").arg(comparison.size());
    if (comparison.size() < rounds)
        return tr("Your output ends after round %L1, and the guide has %L2.")
            .arg(comparison.size())
            .arg(rounds);
    if (comparison.surplus() > 0)
        return tr("Your output has more numbers than the guide has rounds. The next is %1.")
            .arg(comparison.printed(comparison.size()));
    return {};
}

QStringList OutputCheck::kindLines(const Comparison& comparison)
{
    QStringList lines;
    for (const Round round : allRounds) {
        const Comparison::OfKind& kind = comparison.ofKind(round);
        if (kind.differing == 0 || comparison.step() != Step::InStep || comparison.wanders() ||
            comparison.differences() == 1)
            continue;
        const QString line = RoundWording::line(round);
        if (kind.usualCount == kind.rounds)
            lines << tr("%1 always scores %2, not %3 (rounds: %L4)")
                         .arg(line)
                         .arg(kind.usualScore)
                         .arg(round.score(comparison.part()))
                         .arg(kind.rounds);
        else
            lines << tr("%1 should score %2, and does not in %L3 of its %L4 rounds")
                         .arg(line)
                         .arg(round.score(comparison.part()))
                         .arg(kind.differing)
                         .arg(kind.rounds);
    }
    return lines;
}

QString OutputCheck::cell(const Comparison& comparison, int index)
{
    const int right = comparison.round(index).score(comparison.part());
    if (!comparison.differs(index))
        return QString::number(comparison.printed(index));
    if (comparison.meaning() == Meaning::Scores)
        return tr("%1, not %2").arg(comparison.printed(index)).arg(right);
    return tr("%1 (adds %2, not %3)").arg(comparison.printed(index)).arg(comparison.score(index)).arg(right);
}

} // namespace parlour::rps
