#pragma once

#include "model/backgammon/Scene.h"
#include "views/backgammon/board/BoardLayout.h"

#include <QPainter>

namespace parlour::backgammon {

/// Draws what is said about a position: the stone in hand, its targets, a refused move and its causes, an
/// idea.
class MarkPainter {
public:
    MarkPainter(QPainter& painter, const BoardLayout& layout, const Scene& scene)
        : m_painter(painter),
          m_layout(layout),
          m_scene(scene),
          m_position(scene.turn.position()),
          m_side(scene.turn.side())
    {}

    void paintUnderStones() const;
    void paintOverStones() const;
    /// The word for the idea, beside its points.
    void paintLabel() const;

    /// Where another of the mover's stones would come down at `point`: beyond the stack, if it is blocked.
    static QPointF landing(const BoardLayout& layout, const Turn& turn, Point point);

private:
    QPointF topStone(Point point) const;
    QPointF landing(Point point) const { return landing(m_layout, m_scene.turn, point); }
    void paintRing(QPointF centre, const QPen& pen, const QColor& fill = Qt::transparent) const;
    QRectF stackAt(Point point) const;
    void paintOutline(Point point, const QColor& colour) const;
    void paintRefusal(Move move) const;

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Scene& m_scene;
    const Position& m_position;
    Side m_side;
};

} // namespace parlour::backgammon
