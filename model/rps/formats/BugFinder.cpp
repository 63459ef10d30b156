#include "model/rps/formats/BugFinder.h"

#include "model/common/formats/Scanner.h"
#include "model/rps/formats/KnownMistakes.h"
#include "model/rps/formats/RoundWording.h"
#include "model/rps/formats/TableWording.h"

namespace parlour::rps {
namespace {

std::vector<ScoreTable> familiarTables()
{
    std::vector tables{ScoreTable::of(Part::One), ScoreTable::of(Part::Two)};
    for (const Mistake& mistake : KnownMistakes::all())
        tables.push_back(*mistake.table);
    return tables;
}

Part nearestPart(const Theory& theory)
{
    if (theory.inGuide == Slip::AddsPartOne || theory.inGuide == Slip::AddsPartTwo)
        return theory.inGuide == Slip::AddsPartOne ? Part::Two : Part::One;
    // A right table comes first, then one with a cause that can be named.
    return std::ranges::min(bothParts, {}, [&theory](Part part) {
        const std::size_t wrong = theory.table.wrongFor(part).count();
        return std::tuple(wrong > 0, TableWording::pattern(theory.table, part).isEmpty(), wrong);
    });
}

} // namespace

QString BugFinder::probeText(Shape theirs)
{
    QString text;
    for (const Round round : probeAgainst(theirs))
        text += RoundWording::line(round) + u'\n';
    return text;
}

Result<ProbeTotals> BugFinder::readTotals(QStringView text)
{
    ProbeTotals totals;
    Scanner scanner(text);
    for (const Shape theirs : allShapes) {
        scanner.skipBlanks(u"[,;\"");
        const bool isNegative = scanner.take(u"-−");
        const auto total = scanner.takeNumber();
        if (!total)
            return scanner.expected(tr("three totals, such as 40803,10509,70206"));
        totals[theirs] = isNegative ? -*total : *total;
    }
    scanner.skipBlanks(u"]\"");
    if (!scanner.atEnd())
        return scanner.expected(
            tr("nothing after the third total. Write them without marks between the thousands"));
    return totals;
}

BugReport BugFinder::find(const Guide& guide, qint64 answer, const ProbeTotals& probes,
                          std::optional<Part> part)
{
    if (answer != 0 && std::ranges::count(probes, answer) == std::ssize(allShapes))
        return {.summary = {Tone::Caution, tr("It prints %1 whatever guide it is given.").arg(answer),
                            tr("Look at which file it opens.")}};

    const Outline outline = guide.outline();
    const Deduction deduction = deduce(probes, outline, answer, familiarTables());
    if (!deduction.best)
        return {.summary = {Tone::Caution, tr("No scores from −49 to 49 give these three totals."),
                            tr("See that each is the total for its own guide, and for one part only.")}};

    const Theory& theory = *deduction.best;
    BugReport report{theory, part.value_or(nearestPart(theory)), !deduction.proofs.empty()};
    const bool isRight = theory.table.wrongFor(report.part).none() && theory.inGuide == Slip::None;
    if (report.isProved)
        report.summary = {isRight ? Tone::Good : Tone::Caution, headline(theory, report.part, outline),
                          proof(deduction, outline, answer)};
    else
        report.summary = withoutProof(theory, report.part, outline, answer);
    return report;
}

QString BugFinder::headline(const Theory& theory, Part part, const Outline& guide)
{
    const int wrong = static_cast<int>(theory.table.wrongFor(part).count());
    QStringList faults;
    if (wrong > 0) {
        const QString pattern = TableWording::pattern(theory.table, part);
        faults << (pattern.isEmpty() ? tr("%n of its nine scores are wrong.", nullptr, wrong) : pattern);
    }
    if (theory.inGuide != Slip::None)
        faults << KnownMistakes::describe(theory.inGuide, guide, theory.table);
    return faults.isEmpty() ? tr("All nine of its scores are right.") : faults.join(u' ');
}

QString BugFinder::proof(const Deduction& deduction, const Outline& guide, qint64 answer)
{
    const Theory& theory = deduction.proofs.front();
    QStringList sentences{(theory.inGuide == Slip::None
                               ? tr("With these scores your guide gives %1, your total.")
                               : tr("With these scores and that slip your guide gives %1, your total."))
                              .arg(answer)};
    if (theory.inProbes == Slip::EvenLinesOnly)
        sentences << tr(
            "It passed over the Z rounds of the three guides, so those scores rest on your total alone.");
    if (theory.inProbes == Slip::LastLineTwice && theory.inGuide == Slip::None)
        sentences << tr("It also counted the last line of the three guides twice, though not that of yours.");
    if (theory.areProbesAddedUp)
        sentences << tr("It also did not reset its total from one guide to the next.");
    for (const Theory& other : std::span(deduction.proofs).subspan(1)) {
        if (other.table != theory.table)
            sentences << tr("On this guide, other scores would fit as well.");
        else if (theory.inGuide != Slip::None && other.inGuide != Slip::None)
            sentences << tr("This slip would fit as well: %1")
                             .arg(KnownMistakes::describe(other.inGuide, guide, other.table));
    }
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

Message BugFinder::withoutProof(const Theory& theory, Part part, const Outline& guide, qint64 answer)
{
    const bool areRight = theory.table.wrongFor(part).none();
    QStringList sentences{
        tr("With these scores your guide gives %1, not %2.").arg(theory.table.total(guide.all)).arg(answer),
        tr("So it reads the lines wrongly, in a way that Parlour does not know, or it was run on another "
           "guide.")};
    if (!areRight)
        sentences << tr("That may have bent these scores too.");
    sentences << tr("Compare shows the round where it first goes wrong.");
    return {Tone::Caution,
            areRight ? tr("Its scores are right, and the cause is not known.")
                     : tr("The cause is not known."),
            sentences.join(u' ')};
}

} // namespace parlour::rps
