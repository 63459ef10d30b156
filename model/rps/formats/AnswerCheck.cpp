#include "model/rps/formats/AnswerCheck.h"

#include "model/common/formats/Patterns.h"
#include "model/common/formats/Scanner.h"
#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {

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

Diagnosis AnswerCheck::diagnose(const Guide& guide, qint64 answer, std::optional<Part> asked)
{
    const Tally& tally = guide.tally();
    std::vector<Part> parts(bothParts.begin(), bothParts.end());
    std::erase_if(parts, [asked](Part part) { return asked.value_or(part) != part; });
    std::vector<Mistake> known = KnownMistakes::all();
    std::erase_if(known,
                  [asked](const Mistake& mistake) { return asked.value_or(mistake.part) != mistake.part; });

    Diagnosis diagnosis;
    if (const auto right = std::ranges::find(parts, answer, [&](Part part) { return tally.total(part); });
        right != parts.end()) {
        // It may still have been meant for the other part. Anything else that gives it is chance.
        diagnosis.matches = *right;
        std::ranges::copy_if(known, std::back_inserter(diagnosis.mistakes), [&](const Mistake& mistake) {
            return mistake.table == ScoreTable::of(*right) && tally.total(mistake.part) != answer;
        });
        diagnosis.summary = praise(diagnosis, tally, asked);
        return diagnosis;
    }

    if (answer == 0)
        diagnosis.mistakes.push_back(
            {.part = parts.front(),
             .table = std::nullopt,
             .message = tr("It scores no line at all. Look at which file it opens, and whether a line end or "
                           "a blank keeps the letters from matching."),
             .isForEitherPart = !asked});
    std::ranges::copy_if(known, std::back_inserter(diagnosis.mistakes),
                         [&](const Mistake& mistake) { return mistake.table->total(tally) == answer; });
    const Outline outline = guide.outline();
    for (const Part part : parts) {
        std::ranges::move(readingMistakes(outline, part, answer), std::back_inserter(diagnosis.mistakes));
        std::ranges::move(mistypings(tally, part, answer), std::back_inserter(diagnosis.guesses));
    }
    std::erase_if(diagnosis.guesses, [&](const Mistake& guess) {
        return std::ranges::find(diagnosis.mistakes, guess.table, &Mistake::table) !=
               diagnosis.mistakes.end();
    });
    diagnosis.summary = summarise(diagnosis, tally, answer, asked);
    return diagnosis;
}

std::vector<Mistake> AnswerCheck::readingMistakes(const Outline& guide, Part part, qint64 answer)
{
    std::vector<Mistake> found;
    const ScoreTable table = ScoreTable::of(part);
    for (const Slip slip : readingSlips) {
        if (totalOf(guide, table, slip) == answer)
            found.push_back({part, std::nullopt, KnownMistakes::describe(slip, guide, table)});
    }
    if (answer == puzzleExample().total(part))
        found.push_back({part, std::nullopt,
                         tr("It is still reading the puzzle's example of three rounds, not your input.")});
    return found;
}

std::vector<Mistake> AnswerCheck::mistypings(const Tally& tally, Part part, qint64 answer)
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

Message AnswerCheck::praise(const Diagnosis& diagnosis, const Tally& tally, std::optional<Part> asked)
{
    const qint64 answer = tally.total(*diagnosis.matches);
    const bool isPartOne = diagnosis.matches == Part::One;
    if (!asked && tally.total(Part::One) == tally.total(Part::Two))
        return {Tone::Good, tr("%1 is right for both parts.").arg(answer)};
    Message message{
        Tone::Good,
        (isPartOne ? tr("%1 is right for part one.") : tr("%1 is right for part two.")).arg(answer)};
    if (!asked)
        message.detail = isPartOne ? tr("For part two, X, Y and Z become outcomes.")
                                   : tr("For part one, X, Y and Z are shapes.");
    return message;
}

Message AnswerCheck::summarise(const Diagnosis& diagnosis, const Tally& tally, qint64 answer,
                               std::optional<Part> asked)
{
    const auto gap = [&](Part part) {
        const qint64 excess = answer - tally.total(part);
        const PerPart<QString> low{
            {tr("It is %1 too low for part one."), tr("It is %1 too low for part two.")}};
        const PerPart<QString> high{
            {tr("It is %1 too high for part one."), tr("It is %1 too high for part two.")}};
        return (excess < 0 ? low : high)[part].arg(std::abs(excess));
    };
    const QString gaps = asked ? gap(*asked) : gap(Part::One) + u' ' + gap(Part::Two);
    if (diagnosis.mistakes.empty())
        return {Tone::Caution, tr("No known mistake gives %1.").arg(answer), gaps};
    if (diagnosis.mistakes.size() > 1)
        return {Tone::Caution,
                tr("%n known mistakes give %1.", nullptr, plural(std::ssize(diagnosis.mistakes))).arg(answer),
                gaps};

    const Mistake& mistake = diagnosis.mistakes.front();
    if (mistake.isForEitherPart)
        return {Tone::Caution, mistake.message};
    const QString evidence = mistake.part == Part::One
                                 ? tr("In part one, that mistake turns %1 into %2, your total.")
                                 : tr("In part two, that mistake turns %1 into %2, your total.");
    return {Tone::Caution, mistake.message, evidence.arg(tally.total(mistake.part)).arg(answer)};
}

QString AnswerCheck::sentence(const Mistake& mistake)
{
    return mistake.isForEitherPart ? mistake.message
                                   : tr("%1: %2").arg(RoundWording::name(mistake.part), mistake.message);
}

} // namespace parlour::rps
