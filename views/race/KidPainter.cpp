#include "views/race/KidPainter.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QRandomGenerator>

#include <cmath>

namespace parlour::race {
namespace {

// A kid is drawn in hundredths of a square, with the feet at the origin.
constexpr QPointF head(0, -56);

void paintFace(QPainter& painter, bool isAsleep)
{
    painter.setPen(roundPen(Qt::white, isAsleep ? 1.8 : 3.6));
    for (const double x : {-5.0, 5.0})
        painter.drawLine(QLineF(x - (isAsleep ? 2 : 0.1), -2, x + (isAsleep ? 2 : 0.1), -2).translated(head));
    painter.setPen(roundPen(Qt::white, 1.8));
    painter.drawArc(QRectF(head + QPointF(-5.5, -2), QSizeF(11, 9)), -25 * 16, -130 * 16);
}

void paintSnores(QPainter& painter, const QColor& colour, double nap)
{
    painter.setPen(roundPen(colour, 2.2));
    for (int index = 0; index < 3; ++index) {
        const double rise = std::fmod(nap + 0.15 + index / 3.0, 1.0);
        const double size = 2.5 + 3 * rise;
        painter.drawPolyline(QPolygonF({{-size, -size}, {size, -size}, {-size, size}, {size, size}})
                                 .translated(head + QPointF(16 + 30 * rise, -8 - 24 * rise)));
    }
}

} // namespace

QColor paintOf(Colour colour)
{
    constexpr EnumArray<Colour, QRgb, allColours.size()> paints{
        {0x1f6fd0, 0xd9730d, 0x2b8a3e, 0x7d45c2, 0xd23b82, 0x0e8791}};
    return paints[colour];
}

QColor inkOf(Colour colour, const QPalette& palette)
{
    return Theme(palette).isDark() ? Theme::mix(paintOf(colour), Qt::white, 0.4)
                                   : paintOf(colour).darker(112);
}

Costume costumeOf(const RaceModel& model, Kid kid)
{
    return {paintOf(model.live().player(kid).colour), model.wording().badge(kid)};
}

void paintKid(QPainter& painter, const Costume& costume, const Pose& pose, double side, bool isCrowned)
{
    const PainterState state(painter);
    painter.translate(pose.footing);
    painter.scale(side / 100 * pose.scale, side / 100 * pose.scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 45));
    painter.drawEllipse(QPointF(0, 2), 22, 6);

    painter.translate(0, -pose.lift * 100 / side);
    if (pose.nap)
        paintSnores(painter, costume.colour, *pose.nap);
    painter.translate(0, -30);
    painter.rotate(pose.tilt);
    painter.translate(0, 30);

    QPainterPath body({-21, 0});
    body.cubicTo(-20, -24, -12, -42, 0, -44);
    body.cubicTo(12, -42, 20, -24, 21, 0);
    body.quadTo(0, 4, -21, 0);
    painter.setPen(roundPen(Qt::white, 2.5));
    painter.setBrush(costume.colour);
    painter.drawPath(body);
    painter.drawEllipse(head, 15.5, 15.5);
    paintFace(painter, pose.nap.has_value());
    painter.setFont(Theme::inPixels(painter.font(), 21, QFont::Bold));
    painter.drawText(QRectF(-20, -34, 40, 32), Qt::AlignCenter, costume.badge);

    if (isCrowned) {
        painter.setPen(roundPen(QColor(0x8a6500), 1.6));
        painter.setBrush(QColor(0xffc928));
        painter.drawPolygon(
            QPolygonF({{-11, -11}, {-15, -28}, {-6, -21}, {0, -32}, {6, -21}, {15, -28}, {11, -11}})
                .translated(head));
    }
}

void paintConfetti(QPainter& painter, QPointF origin, double side, double progress)
{
    constexpr std::array<QRgb, 6> colours{0xe5484d, 0xf5b400, 0x30a46c, 0x1f6fd0, 0x8e4ec6, 0xd9730d};
    const PainterState state(painter);
    painter.setOpacity(std::min(1.0, 4 * (1 - progress)));
    painter.setPen(Qt::NoPen);

    // The same seed in every frame gives each piece one flight.
    QRandomGenerator random(1);
    const double thrown = 1 - std::pow(1 - progress, 4);
    for (int piece = 0; piece < 90; ++piece) {
        const double angle = random.bounded(3.6) - 1.8;
        const double reach = side * (0.6 + random.bounded(3.4));
        const QPointF spot = origin + QPointF(std::sin(angle), -std::cos(angle)) * reach * thrown +
                             QPointF(0, side * 2 * progress * progress);
        const double spin = random.bounded(1440.0) * progress;
        painter.setBrush(QColor(colours[piece % colours.size()]));
        painter.drawPolygon(QTransform()
                                .translate(spot.x(), spot.y())
                                .rotate(spin)
                                .map(QPolygonF(QRectF(0, 0, side * 0.12, side * 0.06))));
    }
}

} // namespace parlour::race
