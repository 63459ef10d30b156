#include "views/backgammon/library/PrChart.h"

#include "model/backgammon/wording/ReviewWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace parlour::backgammon {

PrChart::PrChart()
{
    setObjectName("prChart");
    setLayoutDirection(Qt::LeftToRight);
    setFont(Theme::scaled(font(), 0.9));
    setAccessibleName(tr("Chart of your PR over time"));
}

void PrChart::setStretches(const std::vector<Progress::Stretch>& stretches)
{
    m_stretches = stretches;
    double highest = 1;
    QStringList lines;
    for (const Progress::Stretch& stretch : stretches) {
        highest = std::max(
            {highest, stretch.performance.plays.pr().value_or(0), stretch.performance.cube.pr().value_or(0)});
        lines << describe(stretch);
    }
    const double step = highest > 20 ? 10 : 2;
    m_top = step * std::ceil(highest / step);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

QString PrChart::describe(const Progress::Stretch& stretch)
{
    const auto& [plays, cube, luck] = stretch.performance;
    return tr("%1 to %2. Matches: %3. Plays: %4, at PR %5. Cube decisions: %6, at PR %7.")
        .arg(stored(stretch.from), stored(stretch.to), QString::number(stretch.matches),
             QString::number(plays.decisions), ReviewWording::pr(plays), QString::number(cube.decisions),
             ReviewWording::pr(cube));
}

QRectF PrChart::plot() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0000"), 1.6 * line, -6, -1.3 * line);
}

double PrChart::xOf(std::size_t index) const
{
    return plot().left() +
           plot().width() * (static_cast<double>(index) + 0.5) / static_cast<double>(m_stretches.size());
}

bool PrChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_stretches.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const double share = std::clamp((help->x() - plot().left()) / plot().width(), 0.0, 0.999);
    QToolTip::showText(
        help->globalPos(),
        describe(m_stretches[static_cast<std::size_t>(share * static_cast<double>(m_stretches.size()))]),
        this);
    return true;
}

void PrChart::paintEvent(QPaintEvent*)
{
    if (m_stretches.empty())
        return;
    const Theme theme(palette());
    const QRectF area = plot();
    QPainter painter(this);
    const PainterState state(painter);
    painter.setPen(theme.quietText());
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::round(area.bottom() - share * area.height());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.line());
        painter.drawText(QRectF(0, y - 20, area.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(share * m_top));
    }
    const QRectF below(area.left(), 0, area.width(), height());
    painter.drawText(below, Qt::AlignLeft | Qt::AlignBottom, stored(m_stretches.front().from));
    painter.drawText(below, Qt::AlignRight | Qt::AlignBottom, stored(m_stretches.back().to));
    painter.drawText(below, Qt::AlignRight | Qt::AlignTop, tr("lower is better"));

    QPen dashes = roundPen(theme.of(Tone::Caution), 1.5);
    dashes.setDashPattern({3, 3});
    const QString plays = tr("plays");
    paintLine(painter, &Performance::cube, dashes, tr("cube"),
              area.left() + fontMetrics().horizontalAdvance(plays) + 50);
    paintLine(painter, &Performance::plays, roundPen(theme.accent(), 2.5), plays, area.left());
}

void PrChart::paintLine(QPainter& painter, Tally Performance::* part, const QPen& pen, const QString& name,
                        double nameLeft) const
{
    QPolygonF points;
    for (std::size_t index = 0; index < m_stretches.size(); ++index) {
        if (const auto pr = (m_stretches[index].performance.*part).pr())
            points << QPointF(xOf(index), plot().bottom() - plot().height() * *pr / m_top);
    }
    const double middle = fontMetrics().height() / 2.0;
    painter.setPen(pen);
    painter.drawPolyline(points);
    painter.drawLine(QLineF(nameLeft, middle, nameLeft + 24, middle));
    painter.drawText(QPointF(nameLeft + 30, fontMetrics().ascent()), name);
    painter.setPen(roundPen(pen.color(), pen.widthF() + 4));
    painter.drawPoints(points);
}

} // namespace parlour::backgammon
