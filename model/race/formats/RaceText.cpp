#include "model/race/formats/RaceText.h"

namespace parlour::race {
namespace {

constexpr QStringView symbols = u">-<X#+*$"; // in the order of Kind

std::optional<Kind> kindOf(QChar symbol)
{
    const qsizetype index = symbols.indexOf(symbol.toUpper());
    return index < 0 ? std::nullopt : std::optional(static_cast<Kind>(index));
}

} // namespace

Result<Board> RaceText::readBoard(Scanner text)
{
    text.skipBlanks(Scanner::quotes);
    if (!text.take(u">"))
        return text.expectedCharacter(tr("> for the start of the board"));

    std::vector<Kind> between;
    for (; !text.take(u"$"); text.advance()) {
        const auto kind = kindOf(text.peek());
        if (!kind)
            return notASquare(text);
        if (kind == Kind::Start)
            return text.fail(tr("Found a second >, but only the first square can be the start."));
        if (std::ssize(between) + 2 == Board::maxSquares)
            return text.fail(tr("The board is longer than the limit of 10,000 squares."));
        between.push_back(*kind);
    }

    if (kindOf(text.peek()))
        return text.fail(tr("Found %1 after the $, but the finish has to be the last square.")
                             .arg(Scanner::quote(text.rest().first(1))));
    text.skipBlanks(Scanner::quotes);
    text.skipBlanks(u",;}");
    if (!text.atEnd())
        return text.expected(tr("nothing after the finish"));
    return Board(between);
}

std::unexpected<InputError> RaceText::notASquare(const Scanner& text)
{
    if (text.atAnyOf(u"‐‑‒–—―−"))
        return text.fail(tr("Found a long dash (%1), which a word processor puts in place of hyphens. "
                            "Type one - for each plain square.")
                             .arg(text.peek()));
    if (text.atAnyOf(u"…"))
        return text.fail(tr("Found an ellipsis (…), which a word processor puts in place of dots. "
                            "Type each square: - < X # + or *."));
    Scanner after = text;
    after.skipBlanks(Scanner::quotes);
    if (after.atEnd())
        return text.fail(tr("The board ends without a finish. Put a $ at its end."));
    return text.expectedCharacter(tr("a square: - < X # + * or $"));
}

Result<Rolls> RaceText::readRolls(Scanner text)
{
    const auto skipSeparators = [&text] {
        while (text.peek().isSpace() || text.atAnyOf(u",;") || text.atAnyOf(Scanner::quotes))
            text.advance();
    };

    skipSeparators();
    const bool isBracketed = text.take(u"[({");
    Rolls rolls;
    for (skipSeparators(); !text.atEnd() && !text.atAnyOf(u"])}"); skipSeparators()) {
        const Scanner atRoll = text;
        const auto pips = text.takeNumber();
        if (!pips || !Die::isFace(*pips))
            return atRoll.expected(pips > 10 ? tr("rolls from 1 to 6, with commas or blanks between them")
                                             : tr("a roll from 1 to 6"));
        if (std::ssize(rolls) == maxRolls)
            return atRoll.fail(tr("There are more rolls than the limit of 100,000 for a kid."));
        rolls.emplace_back(*pips);
    }

    if (isBracketed && !text.take(u"])}"))
        return text.expected(tr("a closing bracket"));
    text.skipBlanks(u",;.}\"");
    if (!text.atEnd())
        return text.expected(tr("nothing after the rolls"));
    return rolls;
}

QChar RaceText::symbol(Kind kind)
{
    return symbols[static_cast<int>(kind)];
}

QString RaceText::letter(Kid kid)
{
    return QChar(u'A' + static_cast<int>(kid));
}

Kid RaceText::kidOf(QStringView letter)
{
    return allKids.at(letter.front().toUpper().unicode() - u'A');
}

QString RaceText::write(const Board& board)
{
    QString text;
    for (const Kind kind : board.kinds())
        text += symbol(kind);
    return text;
}

QString RaceText::beginningOf(const Board& board)
{
    constexpr qsizetype longest = 30;
    const QString text = write(board);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString RaceText::write(const Rolls& rolls)
{
    QString text;
    for (const Die die : rolls)
        text.append(QChar(u'0' + die.pips())).append(u',');
    text.chop(1);
    return text;
}

} // namespace parlour::race
