#include "views/backgammon/board/MarkPainter.h"

#include "views/backgammon/board/BoardPainter.h"
#include "views/common/Painting.h"

#include <QPainterPath>

namespace parlour::backgammon {
namespace {

constexpr QRgb open = 0x86f5b4;
constexpr QRgb chosen = 0xffd23f;
constexpr QRgb wrong = 0xff6f61;

// A bow, so that a move along one side does not run through the stones between.
QPainterPath bow(QPointF from, QPointF to, double middle)
{
    QPointF control = (from + to) / 2;
    control.setY(control.y() + (middle - control.y()) * std::min(0.8, std::abs(to.x() - from.x()) / 250));
    QPainterPath path(from);
    path.quadTo(control, to);
    return path;
}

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
        paintCause(point);
    for (const Steps& steps : m_scene.arrows)
        paintArrows(steps);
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

void MarkPainter::paintCause(Point point) const
{
    const int count = std::max(m_position.stones(m_side, point), m_position.opposing(m_side, point));
    if (count == 0)
        return;
    const double size = m_layout.stone() * 1.06;
    const QRectF stack = squareAround(m_layout.slot(m_side, point, 0), size) |
                         squareAround(m_layout.slot(m_side, point, count - 1), size);
    m_painter.setPen(QPen(QColor(wrong), std::max(2.5, size * 0.07)));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(stack, size / 2, size / 2);
}

void MarkPainter::paintArrows(const Steps& steps) const
{
    const double size = m_layout.stone();
    const QColor outline(0, 0, 0, 150);
    Stacks stacks(m_position);
    for (const Step step : steps) {
        stacks.remove(m_side, step.from);
        const QPainterPath path =
            bow(m_layout.slot(m_side, step.from, stacks.count(m_side, step.from)),
                m_layout.slot(m_side, step.to, stacks.count(m_side, step.to)), m_layout.frame().center().y());
        stacks.add(m_side, step.to);
        m_painter.strokePath(path, roundPen(outline, size * 0.1 + 2));
        m_painter.strokePath(path, roundPen(chosen, size * 0.1));

        const PainterState state(m_painter);
        m_painter.translate(path.currentPosition());
        m_painter.rotate(-path.angleAtPercent(0.97));
        m_painter.setPen(roundPen(outline, 1));
        m_painter.setBrush(QColor(chosen));
        m_painter.drawPolygon(
            QPolygonF({{size * 0.16, 0}, {-size * 0.26, size * 0.2}, {-size * 0.26, -size * 0.2}}));
    }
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
