#pragma once

#include "model/race/rules/Odds.h"
#include "views/race/TrackLayout.h"

#include <QPainter>

namespace parlour::race {

/// Draws the path and its squares, in the painter's font.
class TrackPainter {
public:
    TrackPainter(QPainter& painter, const TrackLayout& layout, const Board& board)
        : m_painter(painter), m_layout(layout), m_board(board)
    {}

    /// Draws as much as can be seen in `area`.
    void paint(const QRectF& area, const QColor& path) const;

    /// Rings each square in `area`, the wider the more often it is landed on, and writes the number on it.
    void paintLandings(const QRectF& area, const std::vector<double>& landings) const;
    /// Bricks up the squares of a wall.
    void paintWall(const QRectF& area, Wall wall) const;

    /// One square without a number. `back` points to the square before it.
    static void paintTile(QPainter& painter, const QRectF& rect, Kind kind, QPointF back = {-1, 0});

private:
    QPainter& m_painter;
    const TrackLayout& m_layout;
    const Board& m_board;
};

/// A five-pointed star of radius 1.
QPolygonF starShape();

} // namespace parlour::race
