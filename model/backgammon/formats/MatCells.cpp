#include "model/backgammon/formats/MatCells.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SnowieText.h"
#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

// Left cells begin by column 8, and right ones at 27 or later.
constexpr int rightColumn = 18;
constexpr int mostCells = 8;

int columnOf(QStringView before)
{
    int column = 0;
    for (const QChar character : before)
        column = character == u'\t' ? (column / 8 + 1) * 8 : column + 1;
    return column;
}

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
        return action::Play::Leap{SnowieText::read(text.rest(), names, opponent(mover))};
    auto moves = Notation::readMoves(text);
    if (!moves)
        return action::Play::Unreadable{moves.error().cause()};
    return std::move(*moves);
}

Action::What rollIn(const MatCell& cell, const PerSide<QString>& names)
{
    Scanner text = cell.text;
    const auto roll = Notation::readRoll(text.takePart(2));
    if (!roll)
        return action::UnreadableRoll{roll.error().cause()};
    return action::Play{*roll, playIn(text, cell.side, names)};
}

Action::What contentOf(const MatCell& cell, const PerSide<QString>& names)
{
    switch (cell.kind) {
    case MatCell::Kind::Roll: return rollIn(cell, names);
    case MatCell::Kind::Double: return action::Double{numberIn(cell.text)};
    case MatCell::Kind::Beaver: return action::Beaver{numberIn(cell.text)};
    case MatCell::Kind::Take: return action::Take{};
    case MatCell::Kind::Drop: return action::Drop{};
    case MatCell::Kind::Win: return action::Win{numberIn(cell.text)};
    case MatCell::Kind::Resign: return action::Resign{};
    case MatCell::Kind::Unknown: break;
    }
    return action::Stray{};
}

} // namespace

Action actionOf(const MatCell& cell, const PerSide<QString>& names)
{
    return {.what = contentOf(cell, names),
            .side = cell.side,
            .line = cell.text.place().line,
            .written = cell.text.rest().trimmed().toString()};
}

std::vector<MatCell> splitCells(Scanner line)
{
    // The groups are in the order of MatCell::Kind, and the last is a row's number.
    static const QRegularExpression start(
        R"((?<![^\s)])(?:(\d\d\h?:)|(Doubles?\b)|(Beavers?\b|Raccoons?\b)|(Takes?\b|Accepts\b))"
        R"(|(Drops?\b|Passe?s?\b|Rejects\b)|(Wins\b)|(Losses\b|Loses\b|Resigns\b)|(\d++\))))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int rowNumber = 8;
    const QStringView whole = line.rest();

    std::vector<MatCell> cells;
    // A second row may begin in the middle of the line.
    std::size_t rowStart = 0;
    qsizetype rowOffset = 0;
    auto kind = MatCell::Kind::Unknown;
    qsizetype begin = 0;
    const auto endCell = [&](qsizetype end) {
        const Scanner text = line.takePart(end - begin);
        const QStringView content = text.rest().trimmed();
        if (!content.isEmpty()) {
            const bool isRight =
                cells.size() > rowStart ||
                columnOf(whole.first(content.data() - whole.data()).sliced(rowOffset)) >= rightColumn;
            cells.push_back({kind, isRight ? Side::Red : Side::White, text});
            if (cells.size() == rowStart + 2)
                cells[rowStart].side = Side::White;
        }
        begin = end;
    };

    // The position of an "Illegal play (…)" holds names, which may look like anything.
    const qsizetype dump = whole.indexOf(u"Illegal play", 0, Qt::CaseInsensitive);
    const qsizetype dumpEnd = dump < 0 ? -1 : whole.indexOf(u";)", dump);
    for (auto matches = searchAll(start, whole); matches.hasNext() && cells.size() < mostCells;) {
        const auto match = matches.next();
        if (match.capturedStart() > dump && match.capturedStart() < dumpEnd)
            continue;
        endCell(match.capturedStart());
        kind = static_cast<MatCell::Kind>(match.lastCapturedIndex() - 1);
        if (match.lastCapturedIndex() == rowNumber) {
            line.advance(match.capturedLength());
            begin = match.capturedEnd();
            rowStart = cells.size();
            rowOffset = cells.empty() ? 0 : match.capturedStart();
        }
    }
    endCell(whole.size());
    return cells;
}

} // namespace parlour::backgammon
