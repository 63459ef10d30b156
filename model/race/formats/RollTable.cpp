#include "model/race/formats/RollTable.h"

#include "model/common/formats/Patterns.h"
#include "model/race/formats/RaceText.h"

#include <ranges>

namespace parlour::race {
namespace {

/// The line of dashes under the head of a table in Markdown.
bool isRule(QStringView line)
{
    return line.contains(u'-') &&
           std::ranges::all_of(line, [](QChar c) { return QStringView(u"-|:+ ").contains(c); });
}

/// Marks between the cells show which are empty. Blanks do not.
constexpr QStringView cellMarks = u",;|\t";

bool hasMarks(QStringView row)
{
    return std::ranges::any_of(row, [](QChar c) { return cellMarks.contains(c); });
}

std::vector<Scanner> cellsOf(Scanner row)
{
    constexpr std::size_t mostCells = 8;
    const bool isMarked = hasMarks(row.rest());
    const QStringView separators = isMarked ? cellMarks : u" ";
    if (row.rest().trimmed().startsWith(u'|'))
        row.advance(row.rest().indexOf(u'|') + 1);

    std::vector<Scanner> cells;
    while (cells.size() < mostCells) {
        if (!isMarked)
            row.skipBlanks();
        if (row.atEnd())
            break;
        const QStringView rest = row.rest();
        const auto end = std::ranges::find_if(rest, [&](QChar c) { return separators.contains(c); });
        cells.push_back(row.takePart(end - rest.begin()));
        row.advance();
    }
    return cells;
}

bool isBlankCell(Scanner cell)
{
    cell.skipBlanks(Scanner::quotes);
    return cell.atEnd();
}

} // namespace

std::optional<PerKid<std::optional<Column>>> RollTable::columnsIn(QStringView line)
{
    static const QString kid = R"~("?(?:(?:kid|player|child)[ _-]?)?([a-d])"?)~";
    static const QString turn = R"~(("?(?:turn|round|roll|no\.?|#)"?[,;|\h]++|[,;])?)~";
    static const QString nextKid = R"((?:[,;|\h]++)" + kid + ")?";
    static const QRegularExpression head(R"(\A[|\h]*+)" + turn + kid + nextKid.repeated(Party::most - 1) +
                                             R"([,;|\h]*+\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto found = search(head, line);
    const QStringList letters = found.capturedTexts().mid(2);
    const int first = found.hasCaptured(1) ? 1 : 0;
    const int count = static_cast<int>(letters.size());

    PerKid<std::optional<Column>> columns;
    for (int index = 0; index < count; ++index) {
        std::optional<Column>& column = columns[RaceText::kidOf(letters[index])];
        if (column)
            return std::nullopt;
        column = Column{first + index, first + count};
    }
    if (!columns[Kid::A] || !columns[Kid::B])
        return std::nullopt;
    return columns;
}

Scanner RollTable::takeRows(Scanner& text)
{
    static const QRegularExpression row(R"(\A[\h,;|"]*+(?:\d|\z)|[,;|\t]\h*+\d\h*+\z)");
    qsizetype length = 0;
    for (Scanner lines(text.rest()); !lines.atEnd();) {
        const QStringView line = lines.takeLine().rest();
        if (!isRule(line) && !search(row, line).hasMatch())
            break;
        if (!line.trimmed().isEmpty())
            length = line.end() - text.rest().begin();
    }
    return text.takePart(length);
}

Result<Rolls> RollTable::read(Scanner rows, Column column)
{
    Rolls rolls;
    while (!rows.atEnd()) {
        const Scanner row = rows.takeLine();
        const std::vector<Scanner> cells = cellsOf(row);
        if (isRule(row.rest()) || std::ranges::all_of(cells, isBlankCell))
            continue;
        if (const auto extra = std::ranges::find_if_not(cells | std::views::drop(column.count), isBlankCell);
            extra != cells.end())
            return extra->fail(tr("This row has more cells than the table has columns."));
        if (std::ssize(cells) < column.count && !hasMarks(row.rest()))
            return row.fail(tr("This row lacks a roll for a kid, and does not show for which."));

        if (column.index >= std::ssize(cells) || isBlankCell(cells[column.index]))
            continue;
        const Scanner& cell = cells[column.index];
        const auto roll = RaceText::readRolls(cell);
        if (!roll)
            return roll;
        if (roll->size() != 1)
            return cell.fail(tr("A cell of the table holds one roll."));
        if (std::ssize(rolls) == maxRolls)
            return cell.fail(tr("There are more rolls than the limit of 100,000 for a kid."));
        rolls.push_back(roll->front());
    }
    return rolls;
}

} // namespace parlour::race
