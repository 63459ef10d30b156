#include "views/race/WinnersChart.h"

#include "model/race/formats/OddsWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/PercentAxis.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {

WinnersChart::WinnersChart(const RaceModel& race, const OddsModel& odds, const Experiment& experiment)
    : m_race(race), m_odds(odds), m_tally(experiment.tally())
{
    setObjectName("winners");
    setAccessibleName(tr("Who wins"));
    setLayoutDirection(Qt::LeftToRight);
    connect(&experiment, &Experiment::changed, this, &WinnersChart::refresh);
    refresh();
}

double WinnersChart::shareWon(Kid kid) const
{
    return static_cast<double>(m_tally.wins[kid]) / std::max(m_tally.games, 1);
}

void WinnersChart::refresh()
{
    QStringList rows;
    for (const Kid kid : m_race.race().party()) {
        if (!m_odds.odds())
            break;
        const QString exact = OddsWording::percent(m_odds.odds()->chances()[kid]);
        const QString& name = m_race.wording().name(kid);
        rows << (m_tally.games == 0 ? tr("%1: exact odds %2.").arg(name, exact)
                                    : tr("%1: won %2, which is %3; exact odds %4.")
                                          .arg(name, QLocale().toString(m_tally.wins[kid]),
                                               OddsWording::percent(shareWon(kid)), exact));
    }
    setAccessibleDescription(rows.join(u' '));
    update();
}

void WinnersChart::paintEvent(QPaintEvent*)
{
    const Odds* odds = m_odds.odds();
    if (!odds)
        return;
    const Theme theme(palette());
    const double line = fontMetrics().height();
    const double percentWidth = fontMetrics().horizontalAdvance(OddsWording::percent(0.888)) + line / 2;
    const double countWidth = fontMetrics().horizontalAdvance(QLocale().toString(888'888)) + line / 2;
    const QRectF plot(QPointF(line * 1.2, line * 1.2),
                      QPointF(width() - countWidth - 2 * percentWidth, height() - line));
    QPainter painter(this);
    const auto writeFigures = [&](const QRectF& row, const QString& count, const QString& share,
                                  const QString& exact) {
        constexpr int flags = Qt::AlignRight | Qt::AlignVCenter;
        painter.drawText(row.adjusted(0, 0, -2 * percentWidth, 0), flags, count);
        painter.drawText(row.adjusted(0, 0, -percentWidth, 0), flags, share);
        painter.drawText(row, flags, exact);
    };

    painter.setPen(theme.text());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, accessibleName());
    painter.setPen(theme.quietText());
    writeFigures({0, 0, 1.0 * width(), line}, tr("won"), tr("share"), tr("exact"));
    const int steps = plot.width() > 12 * line ? 4 : plot.width() > 5 * line ? 2 : 1;
    const PercentAxis axis{100 / steps, steps};
    for (int tick = 0; tick <= axis.steps; ++tick) {
        const double x = plot.left() + plot.width() * tick / axis.steps;
        painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), theme.line());
        painter.drawText(QRectF(x, plot.bottom(), 0, line), Qt::AlignCenter | Qt::TextDontClip,
                         axis.label(tick));
    }

    const double pitch = plot.height() / odds->party().size();
    for (const Kid kid : odds->party()) {
        const QRectF row(0, plot.top() + pitch * static_cast<int>(kid), width(), pitch);
        const double thickness = std::min(pitch * 0.78, 2 * line);
        const auto bar = [&](double share) {
            return QRectF(plot.left(), row.center().y() - thickness / 2, plot.width() * axis.place(share),
                          thickness);
        };
        const QColor colour = costumeOf(m_race, kid).colour;
        painter.fillRect(bar(odds->chances()[kid]), translucent(colour, 0.16));
        painter.fillRect(bar(shareWon(kid)).adjusted(0, thickness * 0.18, 0, -thickness * 0.18), colour);
        painter.setPen(QPen(theme.text(), line / 15));
        painter.drawRect(bar(odds->chances()[kid]));
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, m_race.wording().badge(kid));
        const bool hasGames = m_tally.games > 0;
        writeFigures(row, hasGames ? QLocale().toString(m_tally.wins[kid]) : "–",
                     hasGames ? OddsWording::percent(shareWon(kid)) : "–",
                     OddsWording::percent(odds->chances()[kid]));
    }
}

} // namespace parlour::race
