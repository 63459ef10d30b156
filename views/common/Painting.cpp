#include "views/common/Painting.h"

#include <QPixmapCache>
#include <QtMath>

namespace parlour {

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QRectF squareAround(QPointF centre, double side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

void stamp(QPainter& painter, QPointF centre, const QString& name, double size,
           const std::function<void(QPainter&)>& draw)
{
    if (const int device = painter.device()->devType();
        device != QInternal::Widget && device != QInternal::Pixmap) {
        const PainterState state(painter);
        painter.translate(centre);
        draw(painter);
        return;
    }
    const double scale = painter.device()->devicePixelRatio();
    const QPoint corner(qCeil(size), qCeil(size));
    const QString key = QString("%1 %2 %3").arg(name).arg(size).arg(scale);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(QSize(corner.x(), corner.y()) * 2 * scale);
        picture.setDevicePixelRatio(scale);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.translate(corner);
        draw(onPicture);
        onPicture.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(centre.toPoint() - corner, picture);
}

void paintPanel(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QPen& edge)
{
    const PainterState state(painter);
    const double inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

QList<QPointF> pipSpots(const QRectF& rect, Die die)
{
    QList<QPointF> spots;
    // All but a middle one come in pairs, opposite each other.
    constexpr std::array pairs{QPointF(1, -1), QPointF(1, 1), QPointF(1, 0)};
    for (int pair = 0; pair < die.pips() / 2; ++pair) {
        for (const double sign : {-1, 1})
            spots << rect.center() + pairs[pair] * sign * rect.width() * 0.25;
    }
    if (die.pips() % 2 == 1)
        spots << rect.center();
    std::ranges::sort(spots, {}, [](QPointF spot) { return std::pair(spot.y(), spot.x()); });
    return spots;
}

void paintDie(QPainter& painter, const QRectF& rect, std::optional<Die> die, const QColor& body,
              const QColor& pips)
{
    const double side = rect.width();
    paintPanel(painter, rect, side * 0.18, body, body.darker(118));

    const PainterState state(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pips);
    for (const QPointF spot : die ? pipSpots(rect, *die) : QList<QPointF>())
        painter.drawEllipse(spot, side * 0.088, side * 0.088);
}

void paintMark(QPainter& painter, const QRectF& rect, Tone tone, const QColor& colour)
{
    const PainterState state(painter);
    painter.translate(rect.center());
    painter.scale(rect.width() / 2, rect.width() / 2);
    painter.setPen(roundPen(colour, 0.3));
    if (tone == Tone::Good) {
        painter.drawPolyline(QPolygonF({{-0.75, 0.05}, {-0.25, 0.55}, {0.75, -0.55}}));
    } else if (tone == Tone::Bad) {
        painter.drawLine(QLineF(-0.62, -0.62, 0.62, 0.62));
        painter.drawLine(QLineF(-0.62, 0.62, 0.62, -0.62));
    } else {
        const double up = tone == Tone::Caution ? 1 : -1;
        painter.drawLine(QLineF(0, -0.8 * up, 0, 0.2 * up));
        painter.drawLine(QLineF(0, 0.78 * up, 0, 0.8 * up));
    }
}

} // namespace parlour
