#include "views/backgammon/board/MarkPainter.h"

#include "views/backgammon/board/ArrowPainter.h"
#include "views/backgammon/board/BoardPainter.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QPainterPath>

namespace parlour::backgammon {
namespace {

constexpr QRgb open = 0x86f5b4;
constexpr QRgb chosen = 0xffd23f;
constexpr QRgb wrong = 0xff6f61;

} // namespace

QPointF MarkPainter::topStone(Point point) const
{
    return m_layout.slot(m_side, point, m_position.stones(m_side, point) - 1);
}

QPointF MarkPainter::landing(const BoardLayout& layout, const Turn& turn, Point point)
{
    const Side side = turn.side();
    if (point == Point::off())
        return layout.area(side, point).center();
    if (!turn.position().isBlocked(side, point))
        return layout.slot(side, point, turn.position().stones(side, point));
    const int height = std::min(turn.position().opposing(side, point), BoardLayout::capacity(point));
    return 2 * layout.slot(side, point, height - 1) - layout.slot(side, point, height - 2);
}

void MarkPainter::paintUnderStones() const
{
    const PainterState state(m_painter);
    const auto light = [this](Point point, const QColor& colour) {
        m_painter.setPen(roundPen(colour, 2));
        m_painter.setBrush(translucent(colour, point.isOnBoard() ? 0.4 : 0.18));
        if (point.isOnBoard())
            m_painter.drawPolygon(BoardPainter::triangle(m_layout, m_side, point));
        else if (point == Point::off())
            m_painter.drawRoundedRect(m_layout.area(m_side, point), 5, 5);
    };
    for (const Point point : m_scene.causes)
        light(point, wrong);
    for (const Point point : m_scene.marked)
        light(point, chosen);
    if (m_scene.held) {
        for (const Point point : m_scene.targets)
            light(point, open);
    }
}

void MarkPainter::paintOverStones() const
{
    const PainterState state(m_painter);
    const double width = std::max(2.0, m_layout.stone() * 0.055);
    QPen dashes = roundPen(open, width);
    dashes.setDashPattern({1.6, 2});
    for (const Point point : m_scene.targets)
        paintRing(landing(point), dashes, QColor(0x10, 0x70, 0x48, 110));
    for (const Point point : m_scene.causes)
        paintOutline(point, wrong);
    for (const Point point : m_scene.marked)
        paintOutline(point, chosen);
    if (m_scene.refused)
        paintRefusal(*m_scene.refused);
    if (const auto from = m_scene.refused ? m_scene.refused->from : m_scene.held;
        from && m_position.stones(m_side, *from) > 0)
        paintRing(topStone(*from), QPen(QColor(chosen), width * 1.6));
}

void MarkPainter::paintRing(QPointF centre, const QPen& pen, const QColor& fill) const
{
    m_painter.setPen(pen);
    m_painter.setBrush(fill);
    m_painter.drawEllipse(squareAround(centre, m_layout.stone() * 0.98));
}

QRectF MarkPainter::stackAt(Point point) const
{
    const int count = std::max(m_position.stones(m_side, point), m_position.opposing(m_side, point));
    const double size = m_layout.stone() * 1.06;
    return squareAround(m_layout.slot(m_side, point, 0), size) |
           squareAround(m_layout.slot(m_side, point, count - 1), size);
}

void MarkPainter::paintOutline(Point point, const QColor& colour) const
{
    if (point == Point::off() || m_position.stones(m_side, point) + m_position.opposing(m_side, point) == 0)
        return;
    const QRectF stack = stackAt(point);
    m_painter.setPen(QPen(colour, std::max(2.5, stack.width() * 0.07)));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(stack, stack.width() / 2, stack.width() / 2);
}

void MarkPainter::paintLabel() const
{
    if (m_scene.marked.empty() || m_scene.label.isEmpty())
        return;
    const PainterState state(m_painter);
    const Point point = m_scene.marked[m_scene.marked.size() / 2];
    const double size = std::max(11.0, m_layout.stone() * 0.3);
    m_painter.setFont(Theme::inPixels(m_painter.font(), size, QFont::Bold));

    // Beyond the stack and a stone that may land on it, and short of the dice.
    const QRectF stack = stackAt(point);
    const double depth = std::min(stack.height() + m_layout.stone() * 1.3, m_layout.stone() * 4.5);
    QRectF plate(0, 0, m_painter.fontMetrics().horizontalAdvance(m_scene.label) + size, size * 1.6);
    plate.moveCenter(
        {stack.center().x(), m_layout.isAtTop(m_side, point) ? stack.top() + depth : stack.bottom() - depth});
    plate.moveLeft(std::clamp(plate.left(), m_layout.frame().left(),
                              std::max(m_layout.frame().left(), m_layout.frame().right() - plate.width())));
    paintPanel(m_painter, plate, size * 0.8, QColor(chosen), QColor(0, 0, 0, 120));
    m_painter.setPen(Qt::black);
    m_painter.drawText(plate, Qt::AlignCenter, m_scene.label);
}

void MarkPainter::paintRefusal(Move move) const
{
    const double size = m_layout.stone();
    const QPointF end = landing(move.to);
    QPen dashes = roundPen(wrong, std::max(2.5, size * 0.08));
    dashes.setDashPattern({2, 2});
    m_painter.strokePath(bow(topStone(move.from), end, m_layout.frame().center().y()), dashes);

    const QColor red(0xc0392b);
    paintPanel(m_painter, squareAround(end, size * 0.74), size * 0.37, Qt::white, QPen(red, size * 0.06));
    paintMark(m_painter, squareAround(end, size * 0.46), Tone::Bad, red);
}

} // namespace parlour::backgammon
