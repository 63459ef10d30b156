#include "views/race/board/TrackPainter.h"

#include "views/common/Painting.h"
#include "views/race/board/Landscape.h"
#include "views/race/board/SquarePainter.h"

namespace parlour::race {

TrackPainter::TrackPainter(QPainter& painter, const TrackLayout& layout, const Board& board,
                           const QRectF& area, Light light)
    : m_painter(painter), m_layout(layout), m_board(board), m_area(area), m_light(light)
{
    std::tie(m_first, m_last) = layout.squaresIn(area);
}

void TrackPainter::paint(const std::optional<HeatMap>& heat) const
{
    const PainterState state(m_painter);
    paintLandscape(m_painter, m_layout, m_area, m_light);
    paintRoad();
    if (m_last == m_board.finish() && m_light != Light::Paper)
        paintBunting();
    for (Square square = m_first; square <= m_last; ++square.number) {
        if (heat && heat->covers(square))
            paintHeated(square, *heat);
        else
            paintPlainly(square);
    }
}

void TrackPainter::paintRoad() const
{
    const double side = m_layout.side();
    const Brushwork brush(m_painter);
    const QColor sand = m_light == Light::Day ? 0xf0dcab : m_light == Light::Dusk ? 0x8d7d72 : 0xffffff;
    const QColor verge = m_light == Light::Dusk ? 0x685a58 : 0xcfae72;
    const QColor chevron = m_light == Light::Dusk ? 0xf1dfb8 : 0xa47f3e;

    for (int number = std::max(m_first.number - 1, 0); number < m_last.number; ++number) {
        const bool isBend = m_layout.heading({number}) != m_layout.heading({number + 1});
        const int steps = isBend ? 24 : 2;
        QPolygonF way;
        for (int step = 0; step <= steps; ++step)
            way << m_layout.along(number + static_cast<double>(step) / steps);
        // Its ends are under the squares.
        const double width = side * TrackLayout::roadWidth;
        for (const QPen& pen : {QPen(verge, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin),
                                QPen(sand, width - side * 0.06, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)}) {
            m_painter.setPen(pen);
            m_painter.drawPolyline(way);
        }

        const QLineF ahead(m_layout.along(number + 0.49), m_layout.along(number + 0.51));
        const double size = std::min(side * 0.115, (QLineF(way.first(), way.last()).length() - side) * 0.7);
        const auto corner = [&](double turn, double reach) {
            return ahead.center() + QLineF::fromPolar(reach * size, ahead.angle() + turn).p2();
        };
        brush.line({corner(115, 0.85), corner(0, 0.36), corner(-115, 0.85)}, chevron, size * 0.36);
    }
}

void TrackPainter::paintBunting() const
{
    const PainterState state(m_painter);
    m_painter.translate(m_layout.centre(m_board.finish()));
    m_painter.scale(m_layout.side() / 100, m_layout.side() / 100);
    const Brushwork brush(m_painter);
    constexpr std::array<QRgb, 6> colours{0xe5484d, 0xf5b400, 0x30a46c, 0x2f7fe0, 0x9a5bd6, 0xf08a24};
    double left = -48;
    for (const QRgb colour : colours) {
        const auto top = [](double x) { return QPointF(x, -74 - x * x / 260); };
        brush.shape({top(left), top(left + 16), top(left + 8) + QPointF(0, 17)}, colour);
        left += 16;
    }
    for (const double x : {-50, 50})
        brush.line({{x, -87}, {x, -5}}, m_light == Light::Dusk ? 0xb08a68 : 0x7b4a28, 4);
}

void TrackPainter::paintPlainly(Square square) const
{
    const Kind kind = m_board[square];
    const int heading = m_layout.heading(square);
    const QString name =
        QString("square %1 %2 %3").arg(static_cast<int>(kind)).arg(heading).arg(static_cast<int>(m_light));
    stamp(m_painter, m_layout.centre(square), name, m_layout.side() * 0.53,
          [&](QPainter& canvas) { paintSquare(canvas, kind, m_layout.side(), m_light, heading); });
    paintNumber(square);
}

void TrackPainter::paintHeated(Square square, const HeatMap& heat) const
{
    const double side = m_layout.side();
    {
        const PainterState state(m_painter);
        m_painter.translate(m_layout.centre(square));
        paintStone(m_painter, side, heat.colourOf(square), heat.colourOf(square).darker(135));
        Brushwork(m_painter).text({0, -side * 0.03}, heat.figureOf(square) + u'×', side * 0.23,
                                  heat.inkOf(square));
        m_painter.translate(0, -side * 0.4);
        if (m_board[square] != Kind::Plain)
            paintSample(m_painter, m_board[square], side * 0.44);
    }
    Brushwork(m_painter).text(m_layout.centre(square) + QPointF(0, side * 0.29),
                              QString::number(square.number), side * 0.17, heat.inkOf(square));
}

void TrackPainter::paintNumber(Square square) const
{
    const double side = m_layout.side();
    const double height = square.number < 100 ? 0.235 : 0.19;
    Brushwork(m_painter).text(m_layout.centre(square) + QPointF(0, side * 0.275),
                              QString::number(square.number), side * height, 0x463a28);
}

void TrackPainter::paintTrap(const Trap& trap) const
{
    const QColor brick(0xc0392b);
    for (Square square = m_first; square <= m_last; ++square.number) {
        const PainterState state(m_painter);
        m_painter.translate(m_layout.centre(square));
        m_painter.scale(m_layout.side() / 100, m_layout.side() / 100);
        const Brushwork brush(m_painter);
        if (square >= trap.wallFirst && square <= trap.wallLast) {
            for (const QPointF corner :
                 {QPointF(-48, -50), QPointF(-16, -50), QPointF(16, -50), QPointF(-32, -65), QPointF(0, -65)})
                brush.box({corner, QSizeF(32, 15)}, 2, brick, QPen(QColor(0xf3ddd0), 2));
        } else if (!trap.catchesEveryone() && std::ranges::binary_search(trap.stuck, square)) {
            brush.oval({}, 52, 49, Qt::transparent, QPen(brick, 6));
            brush.shape({{36, -62}, {56, -28}, {16, -28}}, 0xffd92e, roundPen(brick, 4));
            paintMark(m_painter, squareAround({36, -41}, 17), Tone::Caution, Qt::black);
        }
    }
}

} // namespace parlour::race
