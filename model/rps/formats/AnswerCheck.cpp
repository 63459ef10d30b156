#include "model/rps/formats/AnswerCheck.h"

#include "model/common/formats/Patterns.h"
#include "model/common/formats/Scanner.h"
#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {
namespace {

Tally puzzleExample()
{
    Tally tally;
    for (const Round round :
         {Round(Shape::Rock, Advice::Y), Round(Shape::Paper, Advice::X), Round(Shape::Scissors, Advice::Z)})
        tally.add(round);
    return tally;
}

} // namespace

Result<qint64> AnswerCheck::readAnswer(QStringView text)
{
    // As a program prints it, or as the puzzle's site does: "Part 2: 8719", "Your puzzle answer was 8719."
    static const QRegularExpression number(
        R"(\A[\s"'`“‘]*+(?:[\p{L}\[(-][^:=]{0,60}[:=]|(?i:part)\h*+[12]\h++(?=\d)|\p{L}{2}[\p{L}\h]*\h(?<!(?i:part)\h))?[\s"'`“‘]*+)"
        R"(([-−+]?)(\d{1,3}(?:[,._' ]\d{3}){1,5}(?!\d)|\d{1,18})(?:\.(?!\S))?[\s"'`”’]*+)");
    static const QRegularExpression marks(R"(\D)");
    const auto match = search(number, text);
    Scanner rest(text);
    rest.advance(match.capturedLength());
    if (!match.hasMatch() || !rest.atEnd())
        return rest.expected(tr("a whole number of up to 18 digits"));
    const qint64 size = match.captured(2).remove(marks).toLongLong();
    return Scanner(match.capturedView(1)).atAnyOf(u"-−") ? -size : size;
}

Diagnosis AnswerCheck::diagnose(const Guide& guide, qint64 answer)
{
    const Tally& tally = guide.tally();
    Diagnosis diagnosis;
    if (const auto* part = std::ranges::find(bothParts, answer, [&](Part each) { return tally.total(each); });
        part != bothParts.end())
        diagnosis.matches = *part;

    // A right total may still have been meant for the other part. Anything else that gives it is chance.
    for (const Mistake& mistake : KnownMistakes::all()) {
        const bool isOtherPart = diagnosis.matches && mistake.table == ScoreTable::of(*diagnosis.matches) &&
                                 tally.total(mistake.part) != answer;
        if (diagnosis.matches ? isOtherPart : mistake.table->total(tally) == answer)
            diagnosis.mistakes.push_back(mistake);
    }
    for (const Part part : bothParts) {
        if (diagnosis.matches)
            break;
        std::ranges::move(readingMistakes(guide, part, answer), std::back_inserter(diagnosis.mistakes));
        std::ranges::move(slips(tally, part, answer), std::back_inserter(diagnosis.guesses));
    }
    std::erase_if(diagnosis.guesses, [&](const Mistake& guess) {
        return std::ranges::find(diagnosis.mistakes, guess.table, &Mistake::table) !=
               diagnosis.mistakes.end();
    });
    diagnosis.summary = summarise(diagnosis, tally, answer);
    return diagnosis;
}

std::vector<Mistake> AnswerCheck::readingMistakes(const Guide& guide, Part part, qint64 answer)
{
    std::vector<Mistake> found;
    const qint64 excess = answer - guide.tally().total(part);
    const auto check = [&](Round round, int times, const QString& message) {
        if (excess == qint64{times} * round.score(part))
            found.push_back(
                {part, std::nullopt, message.arg(RoundWording::line(round)).arg(round.score(part))});
    };
    check(*guide.findings().first, -1,
          tr("It skips the first line, %1, which scores %2. A byte-order mark, or a header that is not "
             "there, does that."));
    check(*guide.findings().last, -1,
          tr("It skips the last line, %1, which scores %2. A missing line end, or a loop that stops early, "
             "does that."));
    check(*guide.findings().first, 1, tr("It counts the first line, %1, twice. That line scores %2."));
    check(*guide.findings().last, 1,
          tr("It counts the last line, %1, twice. That line scores %2. Testing for the end of the file "
             "before reading does that."));
    if (answer == puzzleExample().total(part))
        found.push_back({part, std::nullopt,
                         tr("It is still reading the puzzle's example of three rounds, not your input.")});
    return found;
}

std::vector<Mistake> AnswerCheck::slips(const Tally& tally, Part part, qint64 answer)
{
    std::vector<Mistake> found;
    const qint64 excess = answer - tally.total(part);
    for (const Round round : allRounds) {
        const qint64 count = tally.count(round);
        const qint64 typed = count > 0 && excess % count == 0 ? round.score(part) + excess / count : -1;
        if (typed < 0 || typed > 9)
            continue;
        ScoreTable table = ScoreTable::of(part);
        table.scores[round.kind()] = static_cast<int>(typed);
        found.push_back({part, table,
                         tr("It may score %1 as %2 instead of %3.")
                             .arg(RoundWording::line(round))
                             .arg(typed)
                             .arg(round.score(part))});
    }
    return found;
}

Message AnswerCheck::summarise(const Diagnosis& diagnosis, const Tally& tally, qint64 answer)
{
    if (tally.total(Part::One) == answer && tally.total(Part::Two) == answer)
        return {Tone::Good, tr("%1 is right for both parts.").arg(answer)};
    if (diagnosis.matches) {
        return {Tone::Good,
                (diagnosis.matches == Part::One ? tr("%1 is right for part one.")
                                                : tr("%1 is right for part two."))
                    .arg(answer),
                tr("If you meant it for the other part, this is what your program does:")};
    }

    const auto gap = [&](Part part) {
        const qint64 excess = answer - tally.total(part);
        return (excess < 0 ? tr("%1 too low") : tr("%1 too high")).arg(std::abs(excess));
    };
    const QString gaps = tr("It is %1 for part one and %2 for part two.").arg(gap(Part::One), gap(Part::Two));
    if (diagnosis.mistakes.empty())
        return {Tone::Caution, tr("No known mistake gives %1.").arg(answer), gaps};
    return {Tone::Caution, tr("%1 is neither total.").arg(answer),
            gaps + u' ' +
                (diagnosis.mistakes.size() == 1 ? tr("A program gives it if it does this:")
                                                : tr("A program gives it if it does any one of these:"))};
}

QString AnswerCheck::sentence(const Mistake& mistake)
{
    return tr("%1: %2").arg(RoundWording::name(mistake.part), mistake.message);
}

QString AnswerCheck::wrongCells(const Mistake& mistake)
{
    QStringList cells;
    for (const Round round : allRounds) {
        if (mistake.table && (*mistake.table)[round] != round.score(mistake.part))
            cells << tr("%1 scores %2, not %3")
                         .arg(RoundWording::line(round))
                         .arg((*mistake.table)[round])
                         .arg(round.score(mistake.part));
    }
    return cells.join("; ");
}

} // namespace parlour::rps
