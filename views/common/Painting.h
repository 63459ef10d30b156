#pragma once

#include "model/common/formats/Message.h"
#include "model/common/rules/Die.h"

#include <QPainter>

namespace parlour {

/// Paints with smooth edges for a scope, and puts the painter back as it was.
class PainterState {
public:
    explicit PainterState(QPainter& painter) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterState() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterState)

private:
    QPainter& m_painter;
};

QPen roundPen(const QColor& colour, double width);
QColor translucent(QColor colour, double opacity);
/// A square of `side` around `centre`.
QRectF squareAround(QPointF centre, double side);

/// Copies a picture that `draw` makes once for each `name` and `size`, around (0, 0) and within `size` of it.
/// On paper, where lines should stay lines, it is drawn anew.
void stamp(QPainter& painter, QPointF centre, const QString& name, double size,
           const std::function<void(QPainter&)>& draw);

/// A rounded rectangle whose edge stays inside `rect`.
void paintPanel(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QPen& edge);
/// Where the pips of `die` are on a face that fills `rect`.
QList<QPointF> pipSpots(const QRectF& rect, Die die);
void paintDie(QPainter& painter, const QRectF& rect, std::optional<Die> die, const QColor& body,
              const QColor& pips);
/// A tick, a cross, an exclamation mark or an i, so that no tone is told by its colour alone.
void paintMark(QPainter& painter, const QRectF& rect, Tone tone, const QColor& colour);

} // namespace parlour
