#pragma once

#include <QPainter>
#include <QPainterPath>

namespace parlour::race {

/// The light that the board is seen in. On paper, nothing large is filled.
enum class Light { Day, Dusk, Paper };

Light lightOf(const QPalette& palette);

/// The few strokes that all of the race's pictures are made of.
class Brushwork {
public:
    explicit Brushwork(QPainter& painter) : m_painter(painter) {}

    void oval(QPointF centre, double across, double down, const QColor& fill,
              const QPen& edge = Qt::NoPen) const;
    void disc(QPointF centre, double radius, const QColor& fill, const QPen& edge = Qt::NoPen) const;
    void box(const QRectF& rect, double radius, const QColor& fill, const QPen& edge = Qt::NoPen) const;
    void shape(const QPainterPath& path, const QColor& fill, const QPen& edge = Qt::NoPen) const;
    void shape(const QPolygonF& corners, const QColor& fill, const QPen& edge = Qt::NoPen) const;
    void line(const QPolygonF& points, const QColor& colour, double width) const;
    /// From `from` to `to`, drawn towards `pull`.
    void curve(QPointF from, QPointF pull, QPointF to, const QColor& colour, double width) const;
    /// The same with a head at its end.
    void arrow(QPointF from, QPointF pull, QPointF to, const QColor& colour, double width) const;
    /// An arrow that goes nearly all the way round.
    void roundArrow(QPointF centre, double radius, const QColor& colour, double width) const;
    void star(QPointF centre, double radius, const QColor& fill, const QPen& edge = Qt::NoPen) const;
    /// In bold, centred, and `height` high.
    void text(QPointF centre, const QString& words, double height, const QColor& colour) const;

private:
    void arrowHead(QPointF tail, QPointF tip, const QColor& colour, double width) const;

    QPainter& m_painter;
};

/// `turns` times round, from near `centre` out to `radius`.
QPolygonF spiral(QPointF centre, double radius, double turns);

} // namespace parlour::race
