#include "views/backgammon/board/BoardLayout.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {
namespace {

// Across the board, in columns: an edge, six points, the bar, six points, an edge, the trays, an edge.
constexpr double edge = 0.34;
constexpr double barWidth = 1.0;
constexpr double trayWidth = 1.05;
constexpr double barLeft = edge + 6;
constexpr double homeLeft = barLeft + barWidth;
constexpr double trayLeft = homeLeft + 6 + edge;
constexpr double fullWidth = trayLeft + trayWidth + edge;
// Down the felt, in stones: two stacks of five and room for the dice.
constexpr double feltHeight = 11.2;

} // namespace

BoardLayout::BoardLayout(QSizeF size, Orientation orientation) : m_orientation(orientation)
{
    size = size.expandedTo({100, 100});
    const double height = std::min(size.height(), size.width() * 0.86);
    const double width = std::min(size.width(), height * 1.85);
    m_frame = {(size.width() - width) / 2, (size.height() - height) / 2, width, height};
    m_border = std::max(height * 0.047, 16.0);
    m_column = width / fullWidth;
    m_stone = std::min(m_column * 0.92, (height - 2 * m_border) / feltHeight);
}

// From columns and pixels on the usual board to pixels on this one.
QRectF BoardLayout::oriented(QRectF rect) const
{
    if (m_orientation.isMirrored)
        rect.moveLeft(fullWidth - rect.right());
    if (m_orientation.isTurned)
        rect.moveTop(m_frame.height() - rect.bottom());
    return {m_frame.left() + rect.left() * m_column, m_frame.top() + rect.top(), rect.width() * m_column,
            rect.height()};
}

std::array<QRectF, 2> BoardLayout::tables() const
{
    const double height = m_frame.height() - 2 * m_border;
    return {oriented({edge, m_border, 6, height}), oriented({homeLeft, m_border, 6, height})};
}

QRectF BoardLayout::bar() const
{
    return oriented({barLeft, m_border, barWidth, m_frame.height() - 2 * m_border});
}

QRectF BoardLayout::area(Side side, Point point) const
{
    const double half = m_frame.height() / 2 - m_border;
    const auto inHalf = [&](bool isUpper, double left, double width, double height) {
        return oriented({left, isUpper ? m_border : m_frame.height() - m_border - height, width, height});
    };
    // A stone on the bar waits on the side where it will come in.
    if (point == Point::bar())
        return inHalf(side == Side::White, barLeft, barWidth, half);
    if (point == Point::off())
        return inHalf(side == Side::Red, trayLeft, trayWidth, half - m_stone * 0.8);

    const int number = (side == Side::White ? point : point.opposite()).number();
    const int column = number > 12 ? number - 13 : 12 - number;
    return inHalf(number > 12, column < 6 ? edge + column : homeLeft + column - 6, 1, half);
}

bool BoardLayout::isAtTop(Side side, Point point) const
{
    return area(side, point).center().y() < m_frame.center().y();
}

int BoardLayout::capacity(Point point)
{
    return point == Point::off() ? Position::stonesPerSide : point == Point::bar() ? 3 : 5;
}

QPointF BoardLayout::slot(Side side, Point point, int index) const
{
    const QRectF room = area(side, point);
    index = std::clamp(index, 0, capacity(point) - 1);
    double depth = (index + 0.52) * m_stone;
    if (point == Point::off())
        depth = (index + 0.7) * room.height() / (Position::stonesPerSide + 0.4);
    else if (point == Point::bar())
        depth = room.height() - (index + 1) * m_stone;
    return {room.center().x(), isAtTop(side, point) ? room.top() + depth : room.bottom() - depth};
}

int BoardLayout::heightAt(QPointF spot, Side side, Point point) const
{
    const double first = slot(side, point, 0).y();
    const double pitch = slot(side, point, 1).y() - first;
    return std::clamp(qRound((spot.y() - first) / pitch) + 1, point == Point::bar() ? 1 : 0,
                      capacity(point) + 1);
}

QRectF BoardLayout::dice(Side side) const
{
    const bool isAtBottom = !isAtTop(side, Point::off());
    const auto [one, other] = tables();
    const QPointF centre = ((one.x() > other.x()) == isAtBottom ? one : other).center();
    return QRectF(-2.1 * m_stone, -0.52 * m_stone, 4.2 * m_stone, 1.04 * m_stone).translated(centre);
}

QRectF BoardLayout::cube(std::optional<Side> owner) const
{
    const double size = m_stone * 0.76;
    QPointF centre = bar().center();
    if (owner) {
        // Out of the way of stones on the bar: on the frame's side of them.
        const double depth = std::max(11.0, m_stone * 0.29) * 3 + size / 2;
        centre.setY(isAtTop(*owner, Point::off()) ? bar().top() + depth : bar().bottom() - depth);
    }
    return {centre - QPointF(size, size) / 2, QSizeF(size, size)};
}

QRectF BoardLayout::offeredCube(Side doubler) const
{
    return QRectF(-m_stone / 2, -m_stone / 2, m_stone, m_stone).translated(dice(opponent(doubler)).center());
}

std::optional<Point> BoardLayout::pointAt(QPointF spot, Side side) const
{
    // A point's number, on the frame, belongs to the point.
    for (int number = 0; number < Point::count; ++number) {
        const Point point(number);
        const auto holds = [&](Side owner) {
            const bool isTop = isAtTop(owner, point);
            return area(owner, point)
                .adjusted(0, isTop ? -m_border : 0, 0, isTop ? 0 : m_border)
                .contains(spot);
        };
        if (holds(side) || (!point.isOnBoard() && holds(opponent(side))))
            return point;
    }
    return std::nullopt;
}

} // namespace parlour::backgammon
