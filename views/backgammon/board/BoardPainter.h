#pragma once

#include "views/backgammon/board/BoardLayout.h"

#include <QCoreApplication>
#include <QPainter>

namespace parlour::backgammon {

/// The stones that lie still: a position, less any that are in the air.
class Stacks {
public:
    explicit Stacks(const Position& position)
        : m_counts{{position.counts(Side::White), position.counts(Side::Red)}}
    {}

    int count(Side side, Point point) const { return m_counts[side][point.number()]; }
    void add(Side side, Point point) { ++m_counts[side][point.number()]; }
    void remove(Side side, Point point)
    {
        m_counts[side][point.number()] = static_cast<std::uint8_t>(std::max(count(side, point) - 1, 0));
    }

private:
    PerSide<std::array<std::uint8_t, Point::count>> m_counts;
};

/// Draws the board and its stones, in the painter's font.
class BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(BoardPainter)

public:
    BoardPainter(QPainter& painter, const BoardLayout& layout) : m_painter(painter), m_layout(layout) {}

    /// The empty board, numbered for `side`.
    void paintTable(Side side) const;
    void paintStacks(const Stacks& stacks) const;
    void paintStone(Side side, QPointF centre, double scale = 1) const;
    void paintPips(const Position& position) const;

    static QColor colour(Side side);
    /// A colour that shows on `side`'s.
    static QColor ink(Side side);
    /// The triangle of `point`.
    static QPolygonF triangle(const BoardLayout& layout, Side side, Point point);

private:
    /// A stone at rest, from a picture that is made once for each size.
    void stampStone(Side side, QPointF centre) const;
    void paintTray(Side side, int count) const;
    void paintText(const QString& text, QPointF centre, double size, const QColor& colour,
                   QFont::Weight weight = QFont::Normal) const;

    QPainter& m_painter;
    const BoardLayout& m_layout;
};

} // namespace parlour::backgammon
