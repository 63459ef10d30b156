#include "views/race/OddsBar.h"

#include "model/race/formats/OddsWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {
namespace {

constexpr int barHeight = 12;

} // namespace

OddsBar::OddsBar(const RaceModel& race, const OddsModel& odds) : m_race(race), m_odds(odds)
{
    m_heading->setObjectName("chancesHeading");
    m_bar->setObjectName("chances");
    m_bar->setFixedHeight(barHeight + fontMetrics().height() + 2);
    setLayout(column({m_heading, m_bar}, 3));
    connect(&odds, &OddsModel::oddsChanged, this, &OddsBar::refresh);
    connect(&odds, &OddsModel::chancesChanged, this, &OddsBar::refresh);
    refresh();
}

QString OddsBar::share(Kid kid) const
{
    return m_race.wording().badge(kid) + u' ' + OddsWording::percent((*m_odds.chances())[kid]);
}

void OddsBar::refresh()
{
    const auto obstacle = m_odds.obstacle();
    m_heading->setText(obstacle ? obstacle->toString() : tr("Chance to win from here, with fair dice"));
    m_heading->setTone(obstacle ? obstacle->tone : Tone::Plain);
    m_bar->setVisible(!obstacle);
    QStringList shares;
    for (const Kid kid : m_race.race().party()) {
        if (m_odds.chances())
            shares << share(kid);
    }
    m_bar->setAccessibleName(shares.join(", "));
    update();
}

void OddsBar::paintEvent(QPaintEvent*)
{
    if (m_bar->isHidden())
        return;
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    const QRectF area = m_bar->geometry();
    const QRectF bar(area.topLeft(), QSizeF(area.width(), barHeight));
    if (!m_odds.chances()) {
        paintPanel(painter, bar, barHeight / 2.0, Theme(palette()).line(), Qt::NoPen);
        return;
    }

    const Party party = m_race.race().party();
    painter.setFont(Theme::scaled(font(), party.size() > 3 ? 0.85 : 1, QFont::DemiBold));
    double left = bar.left();
    for (const Kid kid : party) {
        const double width = bar.width() * (*m_odds.chances())[kid];
        painter.setClipRect(QRectF(left + 1, bar.top(), std::max(0.0, width - 2), barHeight));
        paintPanel(painter, bar.adjusted(1, 0, -1, 0), barHeight / 2.0, costumeOf(m_race, kid).colour,
                   Qt::NoPen);
        painter.setClipping(false);
        left += width;

        const double spare = area.width() - painter.fontMetrics().horizontalAdvance(share(kid));
        painter.setPen(inkOf(m_race.live().player(kid).colour, palette()));
        painter.drawText(area.translated(spare * static_cast<int>(kid) / (party.size() - 1), 0),
                         Qt::AlignBottom, share(kid));
    }
}

} // namespace parlour::race
