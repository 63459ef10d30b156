#include "model/backgammon/formats/MatchCells.h"

#include <QRegularExpression>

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

} // namespace

std::vector<MatchCell> splitCells(Scanner line)
{
    // The groups are in the order of MatchCell::Kind, and the last is a row's number.
    static const QRegularExpression start(
        R"((?<![^\s)])(?:(\d\d\h?:)|(Doubles?\b)|(Beavers?\b|Raccoons?\b)|(Takes?\b|Accepts\b))"
        R"(|(Drops?\b|Passe?s?\b|Rejects\b)|(Wins\b)|(Losses\b|Loses\b|Resigns\b)|(\d++\))))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int rowNumber = 8;
    const QStringView whole = line.rest();

    std::vector<MatchCell> cells;
    // A second row may begin in the middle of the line.
    std::size_t rowStart = 0;
    qsizetype rowOffset = 0;
    auto kind = MatchCell::Kind::Unknown;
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
    for (auto matches = start.globalMatch(whole); matches.hasNext() && cells.size() < mostCells;) {
        const auto match = matches.next();
        if (match.capturedStart() > dump && match.capturedStart() < dumpEnd)
            continue;
        endCell(match.capturedStart());
        kind = static_cast<MatchCell::Kind>(match.lastCapturedIndex() - 1);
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
