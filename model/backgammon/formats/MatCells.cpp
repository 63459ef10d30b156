#include "model/backgammon/formats/MatCells.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SnowieText.h"
#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

constexpr int mostCells = 8;

std::optional<int> numberIn(Scanner text)
{
    while (!text.atEnd() && !text.atDigit())
        text.advance();
    return text.takeNumber();
}

action::Play::Made playIn(Scanner text, Side mover, const PerSide<QString>& names)
{
    text.skipBlanks(u":");
    if (text.atEnd())
        return action::Play::Missing{};
    if (text.atAnyOf(u"?"))
        return action::Play::Unrecorded{};
    if (text.takeWord(u"Illegal play"))
        return action::Play::Leap{SnowieText::readLeap(text.rest(), names, opponent(mover))};
    auto moves = Notation::readMoves(text);
    if (!moves)
        return action::Play::Unreadable{moves.error().cause()};
    return std::move(*moves);
}

Action::What rollIn(Scanner text, Side mover, const PerSide<QString>& names)
{
    const Scanner dice = text.takePart(2);
    const auto made = playIn(text, mover, names);
    // Backgammon Studio's way to say that the player resigned before rolling.
    if (dice.rest() == u"00" && std::holds_alternative<action::Play::Unrecorded>(made))
        return action::Resign{};
    const auto roll = Notation::readRoll(dice);
    if (!roll)
        return action::UnreadableRoll{roll.error().cause()};
    return action::Play{*roll, made};
}

QString textOfPlay(const action::Play& play, Side mover, const PerSide<QString>& names)
{
    const QString roll = Notation::write(play.roll) + u':';
    if (const auto* moves = std::get_if<action::Play::Moves>(&play.made))
        return roll + u' ' + (moves->empty() ? "Cannot Move" : Notation::write(*moves));
    if (const auto* leap = std::get_if<action::Play::Leap>(&play.made); leap && leap->to)
        return roll + " Illegal play " + SnowieText::writeLeap(*leap->to, names, opponent(mover));
    return std::holds_alternative<action::Play::Missing>(play.made) ? roll : roll + " ????";
}

QString withCubeValue(const QString& word, std::optional<int> value)
{
    return value ? QString("%1 => %2").arg(word).arg(*value) : word;
}

} // namespace

bool MatCell::isPlain() const
{
    static const QRegularExpression plain(
        R"(\A(?:\d\d\h?:\h*+(?:\z|\?|(?:\d++|bar)[/-]|can|no (?:move|play)|illegal play))"
        R"(|(?:Doubles?|Beavers?|Raccoons?)(?:\h*+(?:=>|to)?\h*+\d++)?\W*+\z)"
        R"(|(?:Takes?|Accepts|Drops?|Passe?s?|Rejects)\W*+\z)"
        R"(|(?:Wins|Losses|Loses|Resign\w*+)(?:\h++\d++(?:\h++point|\z)|\W*+\z))"
        R"(|Resign\w*+\h++(?:game|match|normal|gammon|backgammon)\W*+\z))",
        QRegularExpression::CaseInsensitiveOption);
    return search(plain, text).hasMatch();
}

Action::What MatCell::content(const PerSide<QString>& names) const
{
    const Scanner scanner(text);
    switch (kind) {
    case Kind::Roll: return rollIn(scanner, side.value_or(Side::White), names);
    case Kind::Double: return action::Double{numberIn(scanner)};
    case Kind::Beaver: return action::Beaver{numberIn(scanner)};
    case Kind::Take: return action::Take{};
    case Kind::Drop: return action::Drop{};
    case Kind::Win: return action::Win{numberIn(scanner), text.contains("the match", Qt::CaseInsensitive)};
    case Kind::Resign: return action::Resign{};
    case Kind::Unknown: break;
    }
    return action::Stray{};
}

QString MatCell::textOf(const Action::What& content, Side side, const PerSide<QString>& names)
{
    if (const auto* play = std::get_if<action::Play>(&content))
        return textOfPlay(*play, side, names);
    if (std::holds_alternative<action::UnreadableRoll>(content))
        return "00:";
    if (const auto* offer = std::get_if<action::Double>(&content))
        return withCubeValue("Doubles", offer->value);
    if (const auto* beaver = std::get_if<action::Beaver>(&content))
        return withCubeValue("Beavers", beaver->value);
    if (const auto* win = std::get_if<action::Win>(&content); win && !win->points)
        return "Wins";
    if (const auto* win = std::get_if<action::Win>(&content))
        return QString("Wins %1 point%2").arg(*win->points).arg(win->points == 1 ? "" : "s");
    if (std::holds_alternative<action::Take>(content))
        return "Takes";
    if (std::holds_alternative<action::Drop>(content))
        return "Drops";
    return {};
}

int columnAfter(QStringView before)
{
    constexpr int tabWidth = 8;
    int column = 0;
    for (const QChar character : before)
        column = character == u'\t' ? (column / tabWidth + 1) * tabWidth : column + 1;
    return column;
}

std::vector<MatRow> splitRows(QStringView line, qint64 number)
{
    // The groups are in the order of MatCell::Kind, and the last is a row's number.
    static const QRegularExpression start(
        R"((?<![^\s)])(?:(\d\d\h?:)|(Doubles?\b)|(Beavers?\b|Raccoons?\b)|(Takes?\b|Accepts\b))"
        R"(|(Drops?\b|Passe?s?\b|Rejects\b)|(Wins\b)|(Losses\b|Loses\b|Resign(?:s|ed)?\b)|(\d++\))))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int rowNumber = 8;

    std::vector<MatRow> rows{{number}};
    auto kind = MatCell::Kind::Unknown;
    qsizetype begin = 0;
    const auto endCell = [&](qsizetype end) {
        const QStringView text = line.sliced(begin, end - begin).trimmed();
        if (text.isEmpty())
            return;
        const QStringView before = line.first(text.data() - line.data());
        rows.back().cells.push_back({kind, text.toString().simplified(),
                                     columnAfter(before) - rows.back().numberEnd.value_or(0),
                                     before.endsWith(u") ")});
    };

    // The position of an "Illegal play (…)" holds names, which may look like anything.
    const qsizetype dump = line.indexOf(u"Illegal play", 0, Qt::CaseInsensitive);
    const qsizetype dumpEnd = dump < 0 ? -1 : line.indexOf(u";)", dump);
    auto matches = searchAll(start, line);
    for (int count = 0; matches.hasNext() && count < mostCells;) {
        const auto match = matches.next();
        if (match.capturedStart() > dump && match.capturedStart() < dumpEnd)
            continue;
        endCell(match.capturedStart());
        kind = static_cast<MatCell::Kind>(match.lastCapturedIndex() - 1);
        begin = match.capturedStart();
        if (match.lastCapturedIndex() != rowNumber) {
            ++count;
            continue;
        }
        if (!rows.back().cells.empty())
            rows.push_back({number});
        begin = match.capturedEnd();
        rows.back().numberEnd = columnAfter(line.first(begin));
    }
    endCell(line.size());
    return rows;
}

} // namespace parlour::backgammon
