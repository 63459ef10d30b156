#include "views/backgammon/board/ArrowPainter.h"

#include "model/backgammon/formats/Notation.h"
#include "views/backgammon/board/BoardPainter.h"
#include "views/backgammon/board/LegendPlace.h"
#include "views/common/Painting.h"
#include "views/common/TextDirection.h"
#include "views/common/Theme.h"

namespace parlour::backgammon {

QPainterPath bow(QPointF from, QPointF to, double middle)
{
    QPointF control = (from + to) / 2;
    control.setY(control.y() + (middle - control.y()) * std::min(0.8, std::abs(to.x() - from.x()) / 250));
    QPainterPath path(from);
    path.quadTo(control, to);
    return path;
}

void paintArrowHead(QPainter& painter, const QPainterPath& path, double size, const QColor& fill,
                    const QPen& edge)
{
    const PainterState state(painter);
    painter.translate(path.currentPosition());
    painter.rotate(-path.angleAtPercent(0.97));
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawPolygon(
        QPolygonF({{size * 0.16, 0}, {-size * 0.26, size * 0.2}, {-size * 0.26, -size * 0.2}}));
}

void ArrowPainter::paint() const
{
    const PainterState state(m_painter);
    const bool hasRival = !m_scene.rival.empty();
    if (hasRival)
        paintPlay(m_scene.rival, Look::Rival);
    for (const Steps& steps : m_scene.arrows)
        paintPlay(steps, hasRival ? Look::Best : Look::Alone);
    // Last, so that an arrow that it cannot avoid passes under its words.
    if (hasRival)
        paintLegend();
}

std::vector<QPainterPath> ArrowPainter::pathsOf(const Steps& steps, Look look) const
{
    const Side side = m_scene.turn.side();
    // A move that both plays share is to be seen twice.
    const QPointF shift = look == Look::Rival ? QPointF(0.17, 0.17) * m_layout.stone() : QPointF();
    Stacks stacks(m_scene.turn.position());
    std::vector<QPainterPath> paths;
    for (const Step step : steps) {
        stacks.remove(side, step.from);
        const QPainterPath path =
            bow(m_layout.slot(side, step.from, stacks.count(side, step.from)),
                m_layout.slot(side, step.to, stacks.count(side, step.to)), m_layout.frame().center().y());
        stacks.add(side, step.to);
        paths.push_back(path.translated(shift));
    }
    return paths;
}

std::vector<QPainterPath> ArrowPainter::paths() const
{
    std::vector<QPainterPath> all = pathsOf(m_scene.rival, Look::Rival);
    for (const Steps& steps : m_scene.arrows)
        std::ranges::move(pathsOf(steps, Look::Best), std::back_inserter(all));
    return all;
}

void ArrowPainter::paintPlay(const Steps& steps, Look look) const
{
    for (const QPainterPath& path : pathsOf(steps, look))
        paintArrow(path, m_layout.stone(), look);
}

void ArrowPainter::paintArrow(const QPainterPath& path, double size, Look look) const
{
    const QColor colour = std::array{0xffd23f, 0x86f5b4, 0xff9a8c}.at(static_cast<std::size_t>(look));
    const QColor outline(0, 0, 0, 150);
    const double width = size * (look == Look::Rival ? 0.075 : 0.1);
    for (QPen pen : {roundPen(outline, width + 2), roundPen(colour, width)}) {
        if (look == Look::Rival)
            pen.setDashPattern({1.3 * width / pen.widthF(), 2.9 * width / pen.widthF()});
        m_painter.strokePath(path, pen);
    }
    if (look == Look::Rival)
        paintArrowHead(m_painter, path, size * 0.85, QColor(0x3a2420), roundPen(colour, width * 0.6));
    else
        paintArrowHead(m_painter, path, size, colour, roundPen(outline, 1));
}

QFont ArrowPainter::legendFont() const
{
    return Theme::inPixels(m_painter.font(), std::max(11.0, m_layout.stone() * 0.3));
}

QString ArrowPainter::nameOf(Look look) const
{
    return look == Look::Rival ? withNotationLeftToRight(Notation::write(m_scene.rival)) : tr("best");
}

QRectF ArrowPainter::legendPlate() const
{
    const QFontMetricsF metrics(legendFont());
    const double size = legendFont().pixelSize();
    const double words = std::max(metrics.horizontalAdvance(nameOf(Look::Best)),
                                  metrics.horizontalAdvance(nameOf(Look::Rival)));
    return placeOfLegend({4.6 * size + words, 2.9 * size}, m_layout, m_scene.turn, paths());
}

void ArrowPainter::paintLegend() const
{
    const QRectF plate = legendPlate();
    const double size = legendFont().pixelSize();
    m_painter.setFont(legendFont());
    paintPanel(m_painter, plate, size / 2, QColor(0x17, 0x42, 0x36), Qt::NoPen);

    for (const Look look : {Look::Best, Look::Rival}) {
        const QPointF start(plate.left() + size / 2,
                            plate.center().y() + (look == Look::Best ? -0.65 : 0.65) * size);
        QPainterPath path(start);
        path.lineTo(start + QPointF(2.6 * size, 0));
        paintArrow(path, 2.2 * size, look);
        m_painter.setPen(Qt::white);
        m_painter.drawText(squareAround(start + QPointF(3.6 * size, 0), 0),
                           Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter | Qt::TextDontClip,
                           nameOf(look));
    }
}

} // namespace parlour::backgammon
