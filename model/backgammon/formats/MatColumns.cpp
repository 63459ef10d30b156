#include "model/backgammon/formats/MatColumns.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// Squeezing leaves at most two kinds of gap: a blank, and whatever longer runs became.
constexpr int squeezedForms = 2;
constexpr int longestSqueezedGap = 4;

void noteForm(QSet<QString>& forms, QStringView blanks)
{
    if (forms.size() <= squeezedForms)
        forms << blanks.toString();
}

bool beginsWithATurn(const MatRow& row)
{
    return !row.cells.empty() &&
           (row.cells.front().kind == MatCell::Kind::Roll || row.cells.front().kind == MatCell::Kind::Double);
}

} // namespace

void MatColumns::measure(QStringView line)
{
    const auto isBlank = [](QChar character) { return character.isSpace(); };
    const QStringView text = line.trimmed();
    const QStringView indent(line.begin(), text.begin());
    noteForm(m_indents, indent);
    m_margin = std::min(m_margin.value_or(columnAfter(indent)), columnAfter(indent));

    for (auto gap = std::ranges::find_if(text, isBlank); gap != text.end();) {
        const auto word = std::find_if_not(gap, text.end(), isBlank);
        noteForm(m_gaps, QStringView(gap, word));
        if (word - gap > m_longestGap) {
            m_longestGap = word - gap;
            m_afterLongestGap = columnAfter(QStringView(line.begin(), word));
        }
        gap = std::find_if(word, text.end(), isBlank);
    }
}

bool MatColumns::isSqueezed() const
{
    return m_gaps.size() <= squeezedForms && m_indents.size() <= squeezedForms &&
           m_longestGap <= longestSqueezedGap;
}

MatColumns::Ruler MatColumns::rulerFor(std::span<MatRow* const> rows) const
{
    // As most programs write it: " Game 1", then "  1) " and a right cell at column 33.
    Ruler ruler{.origin = m_margin.value_or(0) + 3, .span = 28};
    const auto numbered =
        std::ranges::find_if(rows, [](const MatRow* row) { return row->numberEnd.has_value(); });
    if (numbered != rows.end())
        ruler.origin = *(*numbered)->numberEnd;

    std::vector<int> spans;
    for (const MatRow* row : rows) {
        if (row->numberEnd && row->cells.size() == 2)
            spans.push_back(row->cells.back().column);
    }
    if (!spans.empty()) {
        std::ranges::sort(spans);
        ruler.span = spans[(spans.size() - 1) / 2];
    } else {
        ruler.span = std::max(ruler.span, m_afterLongestGap - ruler.origin);
    }
    return ruler;
}

std::optional<Side> MatColumns::sideOfLoneCell(const MatRow& row, Ruler ruler, const MatRow* above) const
{
    const MatCell& cell = row.cells.front();
    const int offset = row.numberEnd ? cell.column : cell.column - ruler.origin;
    if (2 * offset >= ruler.span)
        return Side::Red;
    // Where long runs of blanks became something else, a single blank was never one.
    if (row.numberEnd && cell.followsOneBlank && m_gaps.size() > 1)
        return Side::White;
    if (isSqueezed() || 3 * offset >= ruler.span)
        return std::nullopt;
    if (row.numberEnd)
        return Side::White;
    const bool hasRoomAbove = above && above->cells.size() < 2;
    // Some transcribers put the award for a drop under the rows' numbers, which is in neither column.
    const bool followsADrop =
        above && above->cells.size() == 1 && above->cells.front().kind == MatCell::Kind::Drop;
    if (followsADrop && offset < 0)
        return std::nullopt;
    // Mail wraps a long row, and its right cell then begins a line.
    const bool mayBeWrapped = cell.kind != MatCell::Kind::Win || (hasRoomAbove && cell.column == m_margin);
    const bool areIndentsKept = m_indents.size() > 1;
    if (areIndentsKept && !mayBeWrapped)
        return Side::White;
    return std::nullopt;
}

void MatColumns::place(std::span<MatRow* const> rows, bool areFirst) const
{
    const Ruler ruler = rulerFor(rows);
    const MatRow* above = nullptr;
    for (MatRow* row : rows) {
        if (row->cells.size() == 1) {
            row->cells[0].side = sideOfLoneCell(*row, ruler, above);
        } else if (row->cells.size() > 1) {
            row->cells[0].side = Side::White;
            row->cells[1].side = Side::Red;
        }
        above = row;
    }

    // Had the left player opened, the answer would stand in the same row.
    if (areFirst && rows.size() > 1 && rows[0]->cells.size() == 1 && !rows[0]->cells[0].side) {
        const bool isNextARow = rows[1]->numberEnd || rows[1]->cells.size() > 1;
        if (isNextARow && beginsWithATurn(*rows[1]))
            rows[0]->cells[0].side = Side::Red;
    }
}

} // namespace parlour::backgammon
