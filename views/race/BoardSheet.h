#pragma once

#include "model/race/rules/Board.h"
#include "views/common/Page.h"

namespace parlour::race {

/// A board with its legend, to print and play at a table.
class BoardSheet {
    Q_DECLARE_TR_FUNCTIONS(BoardSheet)

public:
    BoardSheet(Board board, const QFont& font) : m_board(std::move(board)), m_font(font) {}

    Document png() const;
    /// One page of A4, on its side.
    Document pdf() const;

private:
    /// Fills a device that is as wide as `deviceWidth`.
    void paint(QPainter& painter, double deviceWidth) const;
    static QString rule(Kind kind);

    Board m_board;
    QFont m_font;
};

} // namespace parlour::race
