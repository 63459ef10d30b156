#pragma once

#include "model/race/rules/Trap.h"
#include "views/race/board/Brushwork.h"
#include "views/race/board/HeatMap.h"
#include "views/race/board/TrackLayout.h"

namespace parlour::race {

/// Draws what can be seen of a board in one area, in the painter's font.
class TrackPainter {
public:
    TrackPainter(QPainter& painter, const TrackLayout& layout, const Board& board, const QRectF& area,
                 Light light);

    /// The landscape, the road and the squares, which take their colours from `heat` if there is one.
    void paint(const std::optional<HeatMap>& heat = std::nullopt) const;
    /// Bricks up the wall, and marks where some kids get stuck.
    void paintTrap(const Trap& trap) const;

private:
    void paintRoad() const;
    void paintBunting() const;
    void paintPlainly(Square square) const;
    void paintHeated(Square square, const HeatMap& heat) const;
    void paintNumber(Square square) const;

    QPainter& m_painter;
    const TrackLayout& m_layout;
    const Board& m_board;
    QRectF m_area;
    Light m_light;
    Square m_first;
    Square m_last;
};

} // namespace parlour::race
