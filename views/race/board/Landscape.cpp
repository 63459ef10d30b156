#include "views/race/board/Landscape.h"

#include "views/common/Painting.h"
#include "views/race/board/Props.h"

#include <QRandomGenerator>

namespace parlour::race {
namespace {

struct Tints {
    QRgb zenith;
    QRgb haze;
    QRgb farHill;
    QRgb nearHill;
    QRgb meadow;
};

constexpr Tints byDay{0x9ed8f7, 0xe6f6fd, 0x9fd0a0, 0xaddb8e, 0xc0e59c};
constexpr Tints atDusk{0x1d2150, 0xc4708a, 0x36406a, 0x274850, 0x285048};

double horizonOf(const TrackLayout& layout)
{
    return std::min(layout.rowLevel(0) - 0.62 * layout.side(), 0.42 * layout.size().height());
}

void paintHill(QPainter& painter, double width, double foot, double height, double phase,
               const QColor& colour)
{
    constexpr int steps = 60;
    QPolygonF outline{{width, foot + height}, {0, foot + height}};
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const double swell =
            0.5 + 0.38 * std::sin(share * 8 + phase) + 0.12 * std::sin(share * 17 + 2 * phase);
        outline << QPointF(share * width, foot - height * swell);
    }
    Brushwork(painter).shape(outline, colour);
}

void paintHeavens(QPainter& painter, double width, double horizon, Light light)
{
    const Brushwork brush(painter);
    const double size = std::min(horizon * 0.25, width * 0.04);
    const QPointF sun(width * 0.84, horizon * 0.4);
    if (light == Light::Day) {
        brush.disc(sun, size * 1.35, QColor(255, 240, 160, 110));
        brush.disc(sun, size, 0xffd54d);
        for (const QPointF spot : {QPointF(0.17, 0.36), QPointF(0.47, 0.27), QPointF(0.71, 0.42)}) {
            const QPointF cloud(spot.x() * width, spot.y() * horizon);
            brush.box({cloud - QPointF(2, 0.1) * size, QSizeF(4, 0.8) * size}, size * 0.4, Qt::white);
            brush.disc(cloud + QPointF(-0.7, -0.1) * size, size * 0.55, Qt::white);
            brush.disc(cloud + QPointF(0.35, -0.2) * size, size * 0.75, Qt::white);
        }
        return;
    }
    QRandomGenerator random(3);
    for (int star = 0; star < 36; ++star) {
        const QPointF spot(random.bounded(width), random.bounded(horizon * 0.6));
        brush.star(spot, size * (0.07 + random.bounded(0.13)), QColor(255, 244, 214, 210));
    }
    QPainterPath moon;
    moon.addEllipse(sun, size, size);
    QPainterPath bite;
    bite.addEllipse(sun + QPointF(0.5, -0.25) * size, size * 0.85, size * 0.85);
    brush.shape(moon.subtracted(bite), 0xfff0b8);
}

void paintSky(QPainter& painter, const TrackLayout& layout, Light light)
{
    const Tints& tints = light == Light::Day ? byDay : atDusk;
    const double width = layout.size().width();
    const double horizon = horizonOf(layout);
    QLinearGradient sky(0, 0, 0, horizon);
    sky.setStops({{0, tints.zenith}, {0.9, tints.haze}});
    painter.fillRect(QRectF(0, 0, width, horizon), sky);
    paintHeavens(painter, width, horizon, light);
    paintHill(painter, width, horizon * 0.9, horizon * 0.36, 0.4, tints.farHill);
    paintHill(painter, width, horizon * 1.02, horizon * 0.3, 3.3, tints.nearHill);
    paintHill(painter, width, horizon * 1.2, horizon * 0.25, 5.2, tints.meadow);
    painter.fillRect(QRectF(0, horizon * 1.2, width, horizon * 0.2), tints.meadow);
}

/// Finds free spots in the strip of meadow below one row.
class Garden {
public:
    Garden(const TrackLayout& layout, int row, double top)
        : m_layout(layout), m_random(static_cast<quint32>(row + 1000))
    {
        m_strip = {
            QPointF(0, std::max(top, layout.rowLevel(row))),
            QPointF(layout.size().width(), std::min(layout.size().height(), layout.rowLevel(row + 1)))};
        const auto [first, last] = layout.squaresIn(m_strip.adjusted(0, -layout.side(), 0, 0));
        for (int quarter = 4 * first.number; quarter <= 4 * last.number; ++quarter) {
            const double share = quarter % 4 == 0 ? 0.86 : TrackLayout::roadWidth;
            m_taken << squareAround(layout.along(quarter / 4.0), share * layout.side());
        }
        // The bunting over the finish.
        m_taken << layout.rect({layout.squares() - 1}).translated(0, -0.4 * layout.side());
    }

    /// The feet of up to `count` things of `size`, which is in sides of a square.
    QList<QPointF> plant(int count, QSizeF size)
    {
        QList<QPointF> feet;
        if (m_strip.height() <= 0)
            return feet;
        for (int attempt = 0; attempt < 25 * count && feet.size() < count; ++attempt) {
            QRectF room({}, size * m_layout.side());
            room.moveBottomLeft(
                {m_random.bounded(m_strip.width()), m_strip.top() + m_random.bounded(m_strip.height())});
            const auto isInTheWay = [&room](const QRectF& taken) { return taken.intersects(room); };
            if (room.right() > m_strip.right() || std::ranges::any_of(m_taken, isInTheWay))
                continue;
            m_taken << room;
            feet << QPointF(room.center().x(), room.bottom());
        }
        return feet;
    }

private:
    const TrackLayout& m_layout;
    QRandomGenerator m_random;
    QRectF m_strip;
    QList<QRectF> m_taken;
};

void paintGarden(QPainter& painter, const TrackLayout& layout, int row, Light light)
{
    const double side = layout.side();
    const int places = static_cast<int>(layout.size().width() / side);
    Garden garden(layout, row, light == Light::Paper ? 0.75 * side : horizonOf(layout) * 1.05);
    const auto plant = [&](Prop prop, int count, QSizeF size) {
        for (const QPointF foot : garden.plant(count, size))
            paintProp(painter, prop, foot, size.height() * side, light);
    };
    if (row % 4 == 0)
        plant(Prop::Pond, 1, {1.5, 0.4});
    plant(Prop::Tree, (places + 3) / 5, {0.46, 0.72});
    plant(Prop::Tree, (places + 3) / 5, {0.34, 0.52});
    plant(Prop::Bush, (places + 3) / 8, {0.42, 0.26});
    if (light != Light::Paper)
        plant(Prop::Toadstool, (places + 3) / 10, {0.2, 0.2});
    plant(Prop::Flower, places / 2, {0.14, 0.17});
    plant(Prop::Tuft, places, {0.14, 0.1});
}

} // namespace

void paintLandscape(QPainter& painter, const TrackLayout& layout, const QRectF& area, Light light)
{
    const PainterState state(painter);
    if (light != Light::Paper) {
        painter.fillRect(area, light == Light::Day ? byDay.meadow : atDusk.meadow);
        if (area.top() < 1.5 * horizonOf(layout))
            paintSky(painter, layout, light);
    }
    // A tree reaches up into the strip above its own.
    for (int row = layout.rowAbove(area.top()) - 1; row <= layout.rowAbove(area.bottom() + layout.side());
         ++row)
        paintGarden(painter, layout, row, light);
}

} // namespace parlour::race
