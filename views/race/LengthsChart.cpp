#include "views/race/LengthsChart.h"

#include "model/race/formats/OddsWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/PercentAxis.h"

#include <QHelpEvent>
#include <QToolTip>

namespace parlour::race {

LengthsChart::LengthsChart(const OddsModel& odds, const Experiment& experiment)
    : m_odds(odds), m_experiment(experiment)
{
    setObjectName("lengths");
    setAccessibleName(tr("The round in which games end"));
    setLayoutDirection(Qt::LeftToRight);
    connect(&experiment, &Experiment::changed, this, &LengthsChart::refresh);
    refresh();
}

QRectF LengthsChart::plot() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(2.4 * line, 1.6 * line, -line, -line);
}

int LengthsChart::gamesIn(int bar) const
{
    return m_experiment.tally().games == 0 ? 0 : m_experiment.tally().lengths[bar];
}

double LengthsChart::shareIn(int bar) const
{
    return static_cast<double>(gamesIn(bar)) / std::max(m_experiment.tally().games, 1);
}

QString LengthsChart::valuesOf(int bar) const
{
    const LengthScale scale = m_experiment.scale();
    const QString first = OddsWording::rounds(scale.firstRound(bar));
    QString rounds = tr("Rounds %1 to %2").arg(first, OddsWording::rounds(scale.lastRound(bar)));
    if (bar == scale.bars - 1)
        rounds = tr("Round %1 or later").arg(first);
    else if (scale.roundsPerBar == 1)
        rounds = tr("Round %1").arg(first);

    const QString exact = OddsWording::percent(scale.share(*m_odds.odds(), bar));
    if (m_experiment.tally().games == 0)
        return tr("%1: exact odds %2.").arg(rounds, exact);
    return tr("%1: ended %2, which is %3; exact odds %4.")
        .arg(rounds, QLocale().toString(gamesIn(bar)), OddsWording::percent(shareIn(bar)), exact);
}

void LengthsChart::refresh()
{
    QStringList bars;
    for (int bar = 0; m_odds.odds() && bar < m_experiment.scale().bars; ++bar)
        bars << valuesOf(bar);
    setAccessibleDescription(bars.join(u' '));
    update();
}

bool LengthsChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_odds.odds())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int bars = m_experiment.scale().bars;
    const int bar = static_cast<int>((help->x() - plot().left()) / plot().width() * bars);
    QToolTip::showText(help->globalPos(), valuesOf(std::clamp(bar, 0, bars - 1)), this);
    return true;
}

void LengthsChart::paintEvent(QPaintEvent*)
{
    if (!m_odds.odds())
        return;
    const Theme theme(palette());
    const LengthScale scale = m_experiment.scale();
    double highest = 0;
    for (int bar = 0; bar < scale.bars; ++bar)
        highest = std::max({highest, shareIn(bar), scale.share(*m_odds.odds(), bar)});
    const PercentAxis axis = PercentAxis::reaching(highest);
    const QRectF area = plot();

    QPainter painter(this);
    paintKey(painter);
    painter.setPen(theme.quietText());
    paintRounds(painter);
    for (int tick = 0; tick <= axis.steps; ++tick) {
        const double y = area.bottom() - area.height() * tick / axis.steps;
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.line());
        painter.drawText(QRectF(0, y, area.left() - 4, 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, axis.label(tick));
    }

    const double pitch = area.width() / scale.bars;
    const auto top = [&](double share) { return area.bottom() - area.height() * axis.place(share); };
    QPolygonF outline{area.bottomLeft()};
    for (int bar = 0; bar < scale.bars; ++bar) {
        const double left = area.left() + bar * pitch;
        const double exact = top(scale.share(*m_odds.odds(), bar));
        outline << QPointF(left, exact) << QPointF(left + pitch, exact);
        painter.fillRect(QRectF(QPointF(left + pitch * 0.12, top(shareIn(bar))),
                                QPointF(left + pitch * 0.88, area.bottom())),
                         theme.accent());
    }
    painter.setPen(QPen(theme.text(), fontMetrics().height() / 15.0));
    painter.setBrush(translucent(theme.accent(), 0.12));
    painter.drawPolygon(outline << area.bottomRight());
}

void LengthsChart::paintRounds(QPainter& painter) const
{
    const LengthScale scale = m_experiment.scale();
    const double pitch = plot().width() / scale.bars;
    const double widest =
        fontMetrics().horizontalAdvance(OddsWording::rounds(scale.lastRound(scale.bars)) + "+ ");
    int every = 20;
    for (const int bars : {10, 5, 2, 1}) {
        if (bars * pitch >= 1.2 * widest)
            every = bars;
    }
    // A bar of one round is named under its middle, and a wider one where it ends.
    for (int bar = every - 1; bar < scale.bars; bar += every) {
        const double x = plot().left() + pitch * (bar + (scale.roundsPerBar == 1 ? 0.5 : 1));
        const QString round = OddsWording::rounds(scale.lastRound(bar));
        painter.drawText(QRectF(x, plot().bottom(), 0, fontMetrics().height()),
                         Qt::AlignCenter | Qt::TextDontClip, bar == scale.bars - 1 ? round + u'+' : round);
    }
}

void LengthsChart::paintKey(QPainter& painter) const
{
    const Theme theme(palette());
    const double line = fontMetrics().height();
    double right = width();
    for (const auto& [name, isExact] : {std::pair(tr("exact"), true), std::pair(tr("run"), false)}) {
        right -= fontMetrics().horizontalAdvance(name);
        painter.setPen(theme.quietText());
        painter.drawText(QRectF(right, 0, width(), line), name);
        paintPanel(painter, squareAround({right - line * 0.6, line / 2}, line * 0.7), 0,
                   translucent(theme.accent(), isExact ? 0.12 : 1),
                   isExact ? QPen(theme.text()) : QPen(Qt::NoPen));
        right -= line * 1.6;
    }
    painter.setPen(theme.text());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, static_cast<int>(right)));
}

} // namespace parlour::race
