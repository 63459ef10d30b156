#include "views/race/ResultCard.h"

#include "views/race/KidPainter.h"

namespace parlour::race {

ResultCard::ResultCard(const RaceModel& model, const TrackView& view, QAction* hide)
    : m_model(model), m_view(view), m_hide(hide)
{
    m_headline->setObjectName("result");
    m_headline->setScale(1.3, QFont::Bold);
    setContentsMargins(12, 8, 8, 8);
    setLayout(
        row({{column({m_headline, m_detail}, 1), 1}, new ActionButton(hide, ActionButton::Face::Icon)}));

    connect(&view, &TrackView::frameChanged, this, &ResultCard::refresh);
    connect(hide, &QAction::toggled, this, &ResultCard::refresh);
    refresh();
}

QColor ResultCard::hue() const
{
    const auto winner = m_model.race().winner();
    return winner && !isSecret() ? inkOf(m_model.live().player(*winner).colour, palette()) : QColor();
}

void ResultCard::refresh()
{
    const Race& race = m_model.race();
    const Message message =
        isSecret() ? Message{Tone::Plain, tr("Who will win?"), tr("Watch to the end to find out.")}
        : isOver() ? m_model.wording().result(race)
                   : m_model.wording().forecast(race);
    if (std::exchange(m_hue, hue()) == hue() && m_headline->text() == message.headline &&
        m_detail->text() == message.detail)
        return;
    m_headline->setText(message.headline);
    m_headline->setColour(hue());
    m_detail->setText(message.detail);
    update();
}

} // namespace parlour::race
