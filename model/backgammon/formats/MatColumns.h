#pragma once

#include "model/backgammon/formats/MatCells.h"

#include <QSet>

#include <span>

namespace parlour::backgammon {

/// Tells whose each cell of one game is, as far as the layout still shows it. Mail and forums indent a text,
/// trim its lines, squeeze its blanks or turn them to tabs, so nothing is taken for a fixed column.
class MatColumns {
public:
    /// Takes note of how a line of the game is spaced.
    void measure(QStringView line);
    /// Gives a side to every cell that shows one. `rows` are in order, from the game's first if `areFirst`.
    void place(std::span<MatRow* const> rows, bool areFirst) const;

private:
    struct Ruler {
        /// Where the rows' numbers end.
        int origin;
        /// From there to the right column.
        int span;
    };

    Ruler rulerFor(std::span<MatRow* const> rows) const;
    std::optional<Side> sideOfLoneCell(const MatRow& row, Ruler ruler, const MatRow* above) const;
    bool isSqueezed() const;

    /// The first few different runs of blanks, ahead of a line and within one.
    QSet<QString> m_indents;
    QSet<QString> m_gaps;
    qsizetype m_longestGap = 0;
    std::optional<int> m_margin;
    /// The column after the longest gap, as before the second player's name.
    int m_afterLongestGap = 0;
};

} // namespace parlour::backgammon
