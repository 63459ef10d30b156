#include "views/backgammon/board/BoardPainter.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QtMath>

namespace parlour::backgammon {
namespace {

constexpr QRgb wood = 0x4a3222;
constexpr QRgb hollow = 0x2e1f15;
constexpr QRgb felt = 0x205a4a;
constexpr QRgb lightPoint = 0xdcc9a0;
constexpr QRgb darkPoint = 0xa9794a;
constexpr QRgb lettering = 0xeadcc0;

} // namespace

QColor BoardPainter::colour(Side side)
{
    return side == Side::White ? 0xf9f5ec : 0xb3272d;
}

QColor BoardPainter::ink(Side side)
{
    return side == Side::White ? 0x26221d : 0xffffff;
}

QPolygonF BoardPainter::triangle(const BoardLayout& layout, Side side, Point point)
{
    const QRectF room = layout.area(side, point);
    const bool isTop = layout.isAtTop(side, point);
    const double base = isTop ? room.top() : room.bottom();
    const double length = std::min(room.height() * 0.86, layout.stone() * 5.2);
    return QPolygonF(
        {{room.left(), base}, {room.right(), base}, {room.center().x(), base + (isTop ? length : -length)}});
}

void BoardPainter::paintTable(Side side) const
{
    const PainterState state(m_painter);
    paintPanel(m_painter, m_layout.frame(), Theme::gap, wood, Qt::NoPen);
    for (const QRectF& table : m_layout.tables())
        m_painter.fillRect(table, felt);
    for (const Side owner : bothSides)
        paintPanel(m_painter, m_layout.area(owner, Point::off()), 5, hollow, Qt::NoPen);

    for (int number = 1; number <= 24; ++number) {
        const Point point(number);
        const bool isLight = (side == Side::White ? point : point.opposite()).number() % 2 == 1;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(isLight ? lightPoint : darkPoint));
        m_painter.drawPolygon(triangle(m_layout, side, point));

        const QRectF room = m_layout.area(side, point);
        const double y = m_layout.isAtTop(side, point) ? room.top() - m_layout.border() / 2
                                                       : room.bottom() + m_layout.border() / 2;
        paintText(QString::number(number), {room.center().x(), y}, std::max(11.0, m_layout.border() * 0.5),
                  lettering);
    }
}

void BoardPainter::paintStacks(const Stacks& stacks) const
{
    for (const Side side : bothSides) {
        paintTray(side, stacks.count(side, Point::off()));
        for (int number = 1; number < Point::count; ++number) {
            const Point point(number);
            const int count = stacks.count(side, point);
            for (int index = 0; index < std::min(count, BoardLayout::capacity(point)); ++index)
                stampStone(side, m_layout.slot(side, point, index));
            if (count > BoardLayout::capacity(point))
                paintText(QString::number(count), m_layout.slot(side, point, count), m_layout.stone() * 0.4,
                          ink(side), QFont::Bold);
        }
    }
}

void BoardPainter::paintStone(Side side, QPointF centre, double scale) const
{
    const PainterState state(m_painter);
    const double radius = m_layout.stone() * 0.49 * scale;
    m_painter.setPen(Qt::NoPen);
    const auto disc = [&](QPointF offset, double share, const QColor& fill) {
        m_painter.setBrush(fill);
        m_painter.drawEllipse(centre + offset * radius, radius * share, radius * share);
    };
    disc({0.02, 0.06 + (scale - 1) * 1.5}, 1.01, QColor(0, 0, 0, 70));
    disc({}, 1, colour(side).darker(side == Side::White ? 150 : 165));
    disc({}, 0.955, colour(side));
    // White has a ring and Red a boss, so that they differ by more than colour.
    disc({}, 0.66, side == Side::White ? QColor(0xd6cfbf) : QColor(0xc8545a));
    disc({}, 0.59, side == Side::White ? colour(side) : QColor(0x9f2026));
}

void BoardPainter::stampStone(Side side, QPointF centre) const
{
    stamp(m_painter, centre, QString("stone %1").arg(static_cast<int>(side)), m_layout.stone() * 0.56,
          [&](QPainter& painter) { BoardPainter(painter, m_layout).paintStone(side, {}); });
}

void BoardPainter::paintTray(Side side, int count) const
{
    const QRectF tray = m_layout.area(side, Point::off());
    const QSizeF slab(tray.width() * 0.84, tray.height() / (Position::stonesPerSide + 0.4) * 0.86);
    for (int index = 0; index < count; ++index) {
        const QPointF corner =
            m_layout.slot(side, Point::off(), index) - QPointF(slab.width(), slab.height()) / 2;
        paintPanel(m_painter, {corner, slab}, slab.height() * 0.3, colour(side), Qt::NoPen);
    }
    const double beyond = m_layout.stone() * 0.3;
    const double y = m_layout.isAtTop(side, Point::off()) ? tray.bottom() + beyond : tray.top() - beyond;
    paintText(tr("%1 off").arg(count), {tray.center().x(), y}, std::max(10.0, m_layout.stone() * 0.26),
              lettering);
}

void BoardPainter::paintPips(const Position& position) const
{
    const QRectF bar = m_layout.bar();
    const double size = std::max(11.0, m_layout.stone() * 0.29);
    for (const Side side : bothSides) {
        const double y =
            m_layout.isAtTop(side, Point::off()) ? bar.top() + size * 0.9 : bar.bottom() - size * 2.1;
        const QRectF plate(bar.center().x() - size * 1.45, y - size * 0.72, size * 2.9, size * 1.44);
        paintPanel(m_painter, plate, size * 0.4, colour(side), Qt::NoPen);
        paintText(QString::number(position.pips(side)), plate.center(), size, ink(side), QFont::DemiBold);
        paintText(tr("pips"), {bar.center().x(), y + size * 1.3}, size * 0.88, lettering);
    }
}

void BoardPainter::paintText(const QString& text, QPointF centre, double size, const QColor& colour,
                             QFont::Weight weight) const
{
    const PainterState state(m_painter);
    m_painter.setFont(Theme::inPixels(m_painter.font(), size, weight));
    m_painter.setPen(colour);
    m_painter.drawText(squareAround(centre, 0), Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace parlour::backgammon
