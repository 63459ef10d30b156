#include "views/backgammon/board/WayPainter.h"

#include "model/backgammon/wording/Names.h"
#include "views/backgammon/board/ArrowPainter.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QPainterPath>

namespace parlour::backgammon {

QPointF WayPainter::beside(int point) const
{
    const double aside = m_layout.stone() * 0.52;
    return {m_layout.area(m_side, Point(point)).center().x(),
            m_layout.frame().center().y() + (m_layout.isAtTop(m_side, Point(point)) ? -aside : aside)};
}

void WayPainter::paint() const
{
    const PainterState state(m_painter);
    const QColor chalk(0x8fb8a8);
    const QPointF outward = (beside(13) - beside(14)) * 0.9;
    QPainterPath way(beside(24));
    way.lineTo(beside(14));
    way.cubicTo(beside(14) + outward, beside(11) + outward, beside(11));
    way.lineTo(beside(5));
    m_painter.strokePath(way, roundPen(chalk, std::max(1.5, m_layout.stone() * 0.04)));
    paintArrowHead(m_painter, way, m_layout.stone() * 0.7, chalk, Qt::NoPen);

    m_painter.setFont(
        Theme::inPixels(m_painter.font(), std::max(11.0, m_layout.stone() * 0.3), QFont::DemiBold));
    m_painter.setPen(QColor(0xc6e0d5));
    m_painter.drawText(squareAround(beside(3) + (beside(3) - beside(22)) * 0.15, 0),
                       Qt::AlignCenter | Qt::TextDontClip, tr("%1’s home").arg(Names::of(m_side)));

    // The frame under the home's numbers is lit.
    QRectF band = m_layout.area(m_side, Point(1)) | m_layout.area(m_side, Point(Point::homeSize));
    const bool isAtTop = m_layout.isAtTop(m_side, Point(1));
    band = {band.left(), isAtTop ? band.top() - m_layout.border() : band.bottom(), band.width(),
            m_layout.border()};
    paintPanel(m_painter, band.adjusted(0, 2, 0, -2), 4, translucent(chalk, 0.22), Qt::NoPen);
}

} // namespace parlour::backgammon
