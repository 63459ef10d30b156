#include "views/race/LengthCard.h"

#include "model/race/formats/OddsWording.h"

#include <cmath>

namespace parlour::race {

LengthCard::LengthCard(const OddsModel& model) : m_model(model)
{
    m_heading->setScale(1.15, QFont::DemiBold);
    m_figures->setObjectName("figures");
    m_chart->setAccessibleName(tr("Chart of the round in which games end"));
    setLayout(row({{column({m_heading, m_figures, Cell::space()}, 3), 2}, {m_chart, 3}}, 16));
    connect(&model, &OddsModel::oddsChanged, this, &LengthCard::refresh);
}

void LengthCard::refresh()
{
    const auto obstacle = m_model.obstacle();
    const Odds* odds = m_model.odds();
    const QStringList figures =
        odds ? OddsWording::lengths(*odds) << OddsWording::doubt(*odds) : QStringList{tr("Working it out…")};
    m_heading->setText(obstacle ? obstacle->headline : tr("How long a game takes"));
    m_figures->setText(obstacle ? obstacle->detail : figures.join(u'\n').trimmed());
    m_chart->setContent(odds ? chartOf(*odds) : Chart::Content());
    setTone(obstacle ? obstacle->tone : Tone::Plain);
}

Chart::Content LengthCard::chartOf(const Odds& odds)
{
    // Each bar is a whole number of rounds.
    constexpr double mostBars = 60;
    const double last = std::max(odds.roundWhenOver(0.995), 6.0);
    const double rounds = std::ceil(last / mostBars);
    const int bars = static_cast<int>(std::ceil(last / rounds));
    QPolygonF tops;
    for (int bar = 0; bar < bars; ++bar)
        tops << QPointF((bar + 0.5) / bars,
                        odds.shareOver((bar + 1) * rounds) - odds.shareOver(bar * rounds));
    const double highest = tops.boundingRect().bottom();

    const auto marker = [&](double share, const QString& text) {
        return Chart::Marker{(odds.roundWhenOver(share) - 0.5) / (bars * rounds), text};
    };
    return {{{Chart::Look::Bars, QTransform::fromScale(1, 1 / highest).map(tops)}},
            {marker(0.5, tr("half")), marker(0.95, tr("95%"))},
            tr("round 1"),
            OddsWording::rounds(bars * rounds)};
}

} // namespace parlour::race
