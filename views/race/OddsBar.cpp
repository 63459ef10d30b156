#include "views/race/OddsBar.h"

#include "model/race/formats/OddsWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/KidPainter.h"

namespace parlour::race {

OddsBar::OddsBar(const RaceModel& race, const OddsModel& odds) : m_race(race), m_odds(odds)
{
    m_bar->setObjectName("chances");
    m_bar->setFixedHeight(fontMetrics().height() + 6);
    m_length->setObjectName("gameLength");
    setLayout(column({m_heading, m_bar, m_length}, 2));
    connect(&odds, &OddsModel::oddsChanged, this, &OddsBar::refresh);
    connect(&odds, &OddsModel::chanceChanged, this, &OddsBar::refresh, Qt::QueuedConnection);
    refresh();
}

void OddsBar::setFrozen(bool isFrozen)
{
    if (std::exchange(m_isFrozen, isFrozen) != isFrozen)
        refresh();
}

QString OddsBar::share(Kid kid) const
{
    return m_race.wording().badge(kid) + u' ' +
           OddsWording::percent(kid == Kid::A ? *m_chanceOfA : 1 - *m_chanceOfA);
}

void OddsBar::refresh()
{
    const auto obstacle = m_odds.obstacle();
    const QString title =
        m_race.shown() == 0 ? tr("With fair dice on this board") : tr("With fair dice from here");
    m_heading->setText(obstacle ? obstacle->headline : title);
    m_heading->setTone(obstacle ? obstacle->tone : Tone::Plain);
    m_length->setText(obstacle        ? obstacle->detail
                      : m_odds.odds() ? OddsWording::mean(*m_odds.odds())
                                      : tr("Working it out…"));
    m_bar->setVisible(!obstacle);
    if (!m_isFrozen)
        m_chanceOfA = m_odds.chanceOfA();
    m_bar->setAccessibleName(m_chanceOfA ? share(Kid::A) + ", " + share(Kid::B) : QString());
    update();
}

void OddsBar::paintEvent(QPaintEvent*)
{
    if (m_bar->isHidden())
        return;
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    const QRectF bar = m_bar->geometry();
    if (!m_chanceOfA) {
        paintPanel(painter, bar, Theme::controlRadius, Theme(palette()).line(), Qt::NoPen);
        return;
    }

    const double split = bar.left() + bar.width() * *m_chanceOfA;
    for (const Kid kid : bothKids) {
        painter.setClipRect(kid == Kid::A ? QRectF(0, 0, split - 1, height())
                                          : QRectF(split + 1, 0, width(), height()));
        paintPanel(painter, bar, Theme::controlRadius, costumeOf(m_race, kid).colour, Qt::NoPen);
    }
    painter.setClipping(false);
    painter.setPen(Qt::white);
    painter.setFont(Theme::scaled(font(), 1, QFont::DemiBold));
    for (const Kid kid : bothKids)
        painter.drawText(bar.adjusted(8, 0, -8, 0),
                         Qt::AlignVCenter | (kid == Kid::A ? Qt::AlignLeft : Qt::AlignRight), share(kid));
}

} // namespace parlour::race
