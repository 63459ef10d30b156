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
    if (theory.inGuide == Slip::AddsPartOne)
        return Part::Two;
    // A right table comes first, then one with a cause that can be named.
    return std::ranges::min(bothParts, {}, [&theory](Part part) {
        const std::size_t wrong = theory.table.wrongFor(part).count();
        return std::tuple(wrong > 0, TableWording::pattern(theory.table, part).isEmpty(), wrong);
    });
}

} // namespace

bool BugReport::outweighs(const Diagnosis& diagnosis) const
{
    // Nine scores of 0 say less than the advice about a total of 0.
    return diagnosis.isOpen() || (isProved && theory->table != ScoreTable());
}

QString BugReport::title() const
{
    return isProved ? TableWording::title(part) : BugFinder::tr("What the three totals spell out, unproved");
}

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
        return {.summary = {Tone::Caution, tr("The cause is not known."),
                            tr("The three totals do not spell out scores from −49 to 49. Compare shows the "
                               "round where it first goes wrong.")}};

    const Theory& theory = *deduction.best;
    BugReport report{theory, part.value_or(nearestPart(theory)), !deduction.proofs.empty()};
    const bool isRight = theory.table.wrongFor(report.part).none() && !theory.hasSlip();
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
        const QString count = wrong == Round::kinds ? tr("All of its scores are wrong.")
                                                    : tr("It gets %n of the 9 scores wrong.", nullptr, wrong);
        faults << (pattern.isEmpty() ? count : pattern);
    }
    if (theory.inGuide != Slip::None)
        faults << KnownMistakes::describe(theory.inGuide, guide, theory.table);
    if (theory.offset != 0)
        faults << tr("It adds %1 to the total of any guide. Look at where the total starts, and at what an "
                     "empty last line scores.")
                      .arg(theory.offset);
    return faults.isEmpty() ? tr("All nine of its scores are right.") : faults.join(u' ');
}

QString BugFinder::proof(const Deduction& deduction, const Outline& guide, qint64 answer)
{
    const Theory& theory = deduction.proofs.front();
    QStringList sentences{(!theory.hasSlip()
                               ? tr("With these scores your guide gives %1, your total.")
                               : tr("With these scores and that slip your guide gives %1, your total."))
                              .arg(answer)};
    if (!isLegibleWith(theory.inProbes))
        sentences << tr("The three guides show only some of its scores then, and the rest are assumed.");
    if (theory.inProbes == Slip::LastLineTwice && theory.inGuide == Slip::None)
        sentences << tr("It also counted the last line of the three guides twice, though not that of yours.");
    if (theory.areProbesAddedUp)
        sentences << tr("It also did not reset its total from one guide to the next.");
    for (const Theory& other : std::span(deduction.proofs).subspan(1)) {
        if (!isLegibleWith(other.inProbes))
            continue;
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
    return {
        Tone::Caution,
        areRight ? tr("Its scores are right, but the cause is not known.") : tr("The cause is not known."),
        tr("The scores that the three totals spell out give %1 on your guide, not %2. The fault may be in "
           "how it reads lines or keeps its total, or it may have read another guide. It also needs room for "
           "10,101 lines and totals over 32,767. Compare shows the round where it first goes wrong.")
            .arg(theory.table.total(guide.all))
            .arg(answer)};
}

} // namespace parlour::rps
