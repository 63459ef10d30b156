#include "views/race/TrackPainter.h"

#include "model/race/formats/RaceWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QLocale>
#include <QtMath>

namespace parlour::race {
namespace {

struct Colours {
    QRgb fill;
    QRgb ink;
};

constexpr EnumArray<Kind, Colours, 6> colours{{{{0xbfe3c3, 0x1f6b2e},
                                                {0xfffdf6, 0},
                                                {0xffdba4, 0x8a5000},
                                                {0xf7c3bd, 0x8f2520},
                                                {0xd7c6f2, 0x50309a},
                                                {0xffe36e, 0x8a6500}}}};

QPolygonF spiral()
{
    QPolygonF points;
    constexpr int steps = 70;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        points << QPointF(std::cos(share * 17), std::sin(share * 17)) * (0.06 + 0.94 * share);
    }
    return points;
}

// In a box from -1 to 1.
void paintPicture(QPainter& painter, Kind kind, QPointF back)
{
    const QColor ink = colours[kind].ink;
    painter.setPen(roundPen(ink, 0.17));
    painter.setBrush(Qt::NoBrush);
    switch (kind) {
    case Kind::Start:
        painter.drawLine(QLineF(-0.5, -0.95, -0.5, 0.95));
        painter.setBrush(translucent(ink, 0.3));
        painter.drawPolygon(QPolygonF({{-0.5, -0.95}, {0.85, -0.45}, {-0.5, 0.05}}));
        break;
    case Kind::BackOne:
        painter.rotate(qRadiansToDegrees(std::atan2(back.y(), back.x())));
        painter.setPen(roundPen(ink, 0.22));
        painter.drawLine(QLineF(-0.85, 0, 0.85, 0));
        painter.drawPolyline(QPolygonF({{0.25, -0.6}, {0.85, 0}, {0.25, 0.6}}));
        break;
    case Kind::MissTurn:
        painter.drawPolygon(QPolygonF({{-0.62, -0.85}, {0.62, -0.85}, {-0.62, 0.85}, {0.62, 0.85}}));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({{0, 0.42}, {0.55, 0.85}, {-0.55, 0.85}}));
        break;
    case Kind::ToStart:
        painter.setPen(roundPen(ink, 0.14));
        painter.drawPolyline(spiral());
        break;
    case Kind::Finish:
        painter.scale(1.15, 1.15);
        painter.setPen(roundPen(ink, 0.09));
        painter.setBrush(QColor(0xf5b400));
        painter.drawPolygon(starShape());
        break;
    case Kind::Plain: break;
    }
}

QRectF roomForLabels(const QRectF& tile)
{
    const double side = tile.width();
    return tile.adjusted(side * 0.08, side * 0.05, -side * 0.08, -side * 0.04);
}

void paintCaption(QPainter& painter, const QRectF& tile, Kind kind, const QFont& font)
{
    if (kind == Kind::Plain)
        return;
    const QString caption = RaceWording::caption(kind);
    painter.setFont(font);
    if (const double excess = painter.fontMetrics().horizontalAdvance(caption) / (tile.width() * 0.92);
        excess > 1)
        painter.setFont(Theme::inPixels(font, std::floor(font.pixelSize() / excess)));
    painter.setPen(QColor(0x24282e));
    painter.drawText(roomForLabels(tile), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, caption);
}

} // namespace

QPolygonF starShape()
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = qDegreesToRadians(36.0 * corner);
        points << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 1 : 0.44);
    }
    return points;
}

void TrackPainter::paint(const QRectF& area, const QColor& path) const
{
    const PainterState state(m_painter);
    const auto [first, last] = m_layout.squaresIn(area);
    const double side = m_layout.side();
    const double reach = side * 0.15;
    for (int number = std::max(first.number, 1); number <= last.number; ++number) {
        const QRectF link = QRectF(m_layout.centre({number - 1}), m_layout.centre({number})).normalized();
        m_painter.fillRect(link.adjusted(-reach, -reach, reach, reach), path);
    }

    const QFont font = Theme::inPixels(m_painter.font(), std::max(side * 0.135, std::min(9.0, side * 0.2)));
    const QRectF tile = squareAround({}, side);
    m_painter.setFont(font);
    m_painter.setPen(QColor(0x565d68));
    for (int number = first.number; number <= last.number; ++number) {
        const Square square{number};
        const Kind kind = m_board[square];
        const QPointF back = m_layout.centre({std::max(number - 1, 0)}) - m_layout.centre(square);
        const QString name = QString("tile %1 %2 %3")
                                 .arg(static_cast<int>(kind))
                                 .arg(std::atan2(back.y(), back.x()))
                                 .arg(font.family());
        stamp(m_painter, m_layout.centre(square), name, side * 0.55, [&](QPainter& painter) {
            paintTile(painter, tile, kind, back);
            paintCaption(painter, tile, kind, font);
        });
        m_painter.drawText(roomForLabels(m_layout.rect(square)), Qt::AlignLeft | Qt::AlignTop,
                           QString::number(number));
    }
}

void TrackPainter::paintLandings(const QRectF& area, const std::vector<double>& landings) const
{
    const PainterState state(m_painter);
    const double side = m_layout.side();
    const double most = std::ranges::max(landings);
    const auto [first, last] = m_layout.squaresIn(area);
    m_painter.setFont(Theme::inPixels(m_painter.font(), std::max(10.0, side * 0.15), QFont::DemiBold));
    for (int number = std::max(first.number, 1); number <= last.number; ++number) {
        const double times = landings[number];
        const QRectF rect = m_layout.rect({number});
        const QColor heat(0x0b4f9c);
        const double halo = side * 0.11 * times / most;
        paintPanel(m_painter, rect.adjusted(-halo, -halo, halo, halo), side * 0.14 + halo / 2,
                   Qt::transparent, times > 0 ? QPen(QColor(0x4c94e0), halo) : QPen(Qt::NoPen));

        const QString text = (times < 100 ? QLocale().toString(times, 'f', times < 10 ? 2 : 1)
                                          : QLocale().toString(times, 'g', 3)) +
                             u'×';
        QRectF tag(0, 0, m_painter.fontMetrics().horizontalAdvance(text) + 8,
                   m_painter.fontMetrics().height());
        tag.moveCenter({rect.right() - tag.width() / 2 + side * 0.06, rect.top() - side * 0.02});
        paintPanel(m_painter, tag, tag.height() / 2, heat, Qt::NoPen);
        m_painter.setPen(Qt::white);
        m_painter.drawText(tag, Qt::AlignCenter, text);
    }
}

void TrackPainter::paintWall(const QRectF& area, Wall wall) const
{
    const double side = m_layout.side();
    const QColor brick(0xc0392b);
    const auto [first, last] = m_layout.squaresIn(area);
    for (int number = std::max(first, wall.first).number; number <= std::min(last, wall.last).number;
         ++number) {
        const QRectF rect = squareAround(m_layout.centre({number}), side * 1.1);
        paintPanel(m_painter, rect, side * 0.18, Qt::transparent, QPen(brick, side * 0.05));
        for (int course = 0; course < 2; ++course) {
            for (int index = 0; index < 4 - course; ++index) {
                const QPointF corner =
                    rect.topLeft() +
                    QPointF(0.07 + 0.245 * (index + course / 2.0), -0.09 - 0.115 * course) * side;
                paintPanel(m_painter, {corner, QSizeF(0.225, 0.1) * side}, 1.5, brick, Qt::NoPen);
            }
        }
    }
}

void TrackPainter::paintTile(QPainter& painter, const QRectF& rect, Kind kind, QPointF back)
{
    const double side = rect.width();
    const QColor fill = colours[kind].fill;
    paintPanel(painter, rect.translated(0, side * 0.03), side * 0.14, QColor(0, 0, 0, 36), Qt::NoPen);
    paintPanel(painter, rect, side * 0.14, fill, fill.darker(116));

    const PainterState state(painter);
    painter.translate(rect.center());
    painter.scale(side * 0.22, side * 0.22);
    paintPicture(painter, kind, back);
}

} // namespace parlour::race
