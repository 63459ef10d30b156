#include "model/rps/formats/OutputCheck.h"

#include "model/rps/formats/PrintedNumbers.h"
#include "model/rps/formats/RoundWording.h"
#include "model/rps/formats/TableWording.h"

namespace parlour::rps {
namespace {

/// One way to take the output.
struct Take {
    const Series* series;
    /// Numbers at its head that are no round's, such as a title's or a total of 0.
    int skipped;
    Meaning meaning;
    Part part;

    Comparison on(std::span<const Round> rounds, std::size_t mostNumbers) const
    {
        const auto numbers = std::span(series->numbers).subspan(skipped);
        return {numbers.first(std::min(numbers.size(), mostNumbers)), meaning, part, rounds};
    }
};

std::vector<Take> takesOf(const Series& series, const OutputChoices& choices, std::size_t rounds)
{
    constexpr int mostSkipped = 2;
    std::vector<Take> takes;
    for (int skipped = 0; skipped <= mostSkipped && skipped < std::ssize(series.numbers); ++skipped) {
        // With none to spare, a number that does not fit is a difference, unless it is a total of 0.
        const bool isZero = skipped == 1 && series.numbers.front() == 0;
        for (const Meaning meaning : {Meaning::Scores, Meaning::RunningTotals}) {
            if (skipped > 0 && series.numbers.size() < rounds + skipped &&
                !(isZero && meaning == Meaning::RunningTotals))
                continue;
            for (const Part part : bothParts) {
                if (choices.meaning.value_or(meaning) == meaning && choices.part.value_or(part) == part)
                    takes.push_back({&series, skipped, meaning, part});
            }
        }
    }
    return takes;
}

std::optional<Take> likeliestTake(const std::vector<Series>& all, const OutputChoices& choices,
                                  std::span<const Round> rounds, const Task& task)
{
    // A real guide is ranked whole, and a longer one by its beginning.
    constexpr std::size_t sample = 3000;
    std::optional<Take> best;
    int bestMerit = 0;
    for (const Series& series : all) {
        if (task.isCancelled() || choices.series.value_or(series.title) != series.title)
            continue;
        for (const Take& take : takesOf(series, choices, rounds.size())) {
            const int merit = take.on(rounds, sample).merit() - 2 * take.skipped;
            if (!best || merit > bestMerit) {
                best = take;
                bestMerit = merit;
            }
        }
    }
    return best;
}

} // namespace

Result<OutputReport> OutputCheck::compare(const Source& output, const Guide& guide,
                                          const OutputChoices& choices, const Task& task)
{
    constexpr int longest = Findings::mostKeptRounds + 10;
    const auto all =
        parseSource(output, [&task](QStringView text) { return PrintedNumbers::read(text, longest, task); });
    if (!all)
        return errorOf(all);
    const std::vector<Round>& rounds = guide.findings().opening;
    const auto take = likeliestTake(*all, choices, rounds, task);
    if (!take)
        return refuse(tr("There are no such numbers in it."));

    OutputReport report{take->on(rounds, longest), take->series->title};
    for (const Series& series : *all) {
        if (2 * series.numbers.size() >= std::min(take->series->numbers.size(), rounds.size()) &&
            !report.allSeries.contains(series.title))
            report.allSeries << series.title;
    }
    report.summary = summarise(report.comparison, guide);
    if (take->skipped > 0) {
        const QString first = QString::number(take->series->numbers.front());
        report.summary.detail +=
            u' ' + (take->skipped == 1 ? tr("The first number, %1, was passed over.").arg(first)
                                       : tr("The first two numbers were passed over."));
    }
    report.kinds = kindLines(report.comparison);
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
    const QString headline = tr("%1 first differs in round %L2: %3 scores %4, not %5.")
                                 .arg(part)
                                 .arg(*first + 1)
                                 .arg(RoundWording::line(round))
                                 .arg(comparison.score(*first))
                                 .arg(round.score(comparison.part()));
    if (comparison.step() != Step::InStep)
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
        return tr("Your output goes on after the last round, with %1.")
            .arg(comparison.printed(comparison.size()));
    return {};
}

QStringList OutputCheck::kindLines(const Comparison& comparison)
{
    QStringList lines;
    for (const Round round : allRounds) {
        const Comparison::OfKind& kind = comparison.ofKind(round);
        if (kind.differing == 0 || comparison.step() != Step::InStep)
            continue;
        const QString line = RoundWording::line(round);
        if (kind.usualCount == kind.rounds)
            lines << tr("%1: %2, not %3, in %L4 of %L4")
                         .arg(line)
                         .arg(kind.usualScore)
                         .arg(round.score(comparison.part()))
                         .arg(kind.rounds);
        else
            lines << tr("%1: not %2 in %L3 of %L4")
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
