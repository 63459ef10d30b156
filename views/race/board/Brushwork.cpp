#include "views/race/board/Brushwork.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::race {

Light lightOf(const QPalette& palette)
{
    return Theme(palette).isDark() ? Light::Dusk : Light::Day;
}

void Brushwork::oval(QPointF centre, double across, double down, const QColor& fill, const QPen& edge) const
{
    m_painter.setPen(edge);
    m_painter.setBrush(fill);
    m_painter.drawEllipse(centre, across, down);
}

void Brushwork::disc(QPointF centre, double radius, const QColor& fill, const QPen& edge) const
{
    oval(centre, radius, radius, fill, edge);
}

void Brushwork::box(const QRectF& rect, double radius, const QColor& fill, const QPen& edge) const
{
    m_painter.setPen(edge);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(rect, radius, radius);
}

void Brushwork::shape(const QPainterPath& path, const QColor& fill, const QPen& edge) const
{
    m_painter.setPen(edge);
    m_painter.setBrush(fill);
    m_painter.drawPath(path);
}

void Brushwork::shape(const QPolygonF& corners, const QColor& fill, const QPen& edge) const
{
    m_painter.setPen(edge);
    m_painter.setBrush(fill);
    m_painter.drawPolygon(corners);
}

void Brushwork::line(const QPolygonF& points, const QColor& colour, double width) const
{
    m_painter.setPen(roundPen(colour, width));
    m_painter.drawPolyline(points);
}

void Brushwork::curve(QPointF from, QPointF pull, QPointF to, const QColor& colour, double width) const
{
    QPainterPath path(from);
    path.quadTo(pull, to);
    m_painter.strokePath(path, roundPen(colour, width));
}

void Brushwork::arrowHead(QPointF tail, QPointF tip, const QColor& colour, double width) const
{
    const auto barb = [&](double turn) {
        return tip + QLineF::fromPolar(2.4 * width, QLineF(tip, tail).angle() + turn).p2();
    };
    line({barb(-42), tip, barb(42)}, colour, width);
}

void Brushwork::arrow(QPointF from, QPointF pull, QPointF to, const QColor& colour, double width) const
{
    curve(from, pull, to, colour, width);
    arrowHead(pull, to, colour, width);
}

void Brushwork::roundArrow(QPointF centre, double radius, const QColor& colour, double width) const
{
    const QRectF circle = squareAround(centre, 2 * radius);
    QPainterPath path;
    path.arcMoveTo(circle, 0);
    path.arcTo(circle, 0, -305);
    m_painter.strokePath(path, roundPen(colour, width));
    arrowHead(path.pointAtPercent(0.88), path.currentPosition(), colour, width);
}

void Brushwork::star(QPointF centre, double radius, const QColor& fill, const QPen& edge) const
{
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner)
        corners << centre + QLineF::fromPolar(radius * (corner % 2 == 0 ? 1 : 0.48), 90 + 36 * corner).p2();
    shape(corners, fill, edge);
}

void Brushwork::text(QPointF centre, const QString& words, double height, const QColor& colour) const
{
    m_painter.setFont(Theme::inPixels(m_painter.font(), height, QFont::Bold));
    m_painter.setPen(colour);
    m_painter.drawText(squareAround(centre, height), Qt::AlignCenter | Qt::TextDontClip, words);
}

QPolygonF spiral(QPointF centre, double radius, double turns)
{
    QPolygonF points;
    const int steps = static_cast<int>(20 * turns);
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        points << centre + QLineF::fromPolar(radius * (0.08 + 0.92 * share), 360 * turns * share).p2();
    }
    return points;
}

} // namespace parlour::race
