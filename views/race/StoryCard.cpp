#include "views/race/StoryCard.h"

#include "views/common/Spots.h"
#include "views/common/Theme.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {

StoryCard::StoryCard(RaceModel& model, const Motion& motion, QLayout* buttons, QWidget* controls)
    : m_model(model), m_die(new BigDie(model, motion))
{
    setContentsMargins(10, 6, 10, 8);
    m_consequence->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setLayout(column(
        {row({m_die, {column({{m_sentence, 5}, {m_consequence, 4}}, 0), 1}, buttons}, Theme::gap), controls},
        4));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setMagnification(1);
    connect(m_die, &BigDie::pressed, this, [this] {
        if (!m_die->hasFocus())
            focusBoardOf(this);
    });
    connect(&model.playhead(), &Playhead::changed, this, &StoryCard::refresh);
    refresh();
}

void StoryCard::setMagnification(double factor)
{
    const int side = qRound(factor * std::max(96.0, 5.5 * fontMetrics().height()));
    m_die->setFixedSize(side, side);
    m_sentence->setLargest(2.1 * factor);
    m_consequence->setLargest(1.3 * factor);
}

void StoryCard::refresh()
{
    const Narrator narrator(m_model);
    const Message story = narrator.story();
    const auto subject = narrator.subject();
    m_sentence->say(story.headline);
    m_sentence->setColour(subject ? inkOf(m_model.live().player(*subject).colour, palette()) : QColor());
    m_consequence->say(story.detail);
    m_consequence->setTone(story.tone);
    if (!m_model.playhead().showing() || m_model.playhead().awaitsCount())
        announce(*this, story.toString());
}

void StoryCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace parlour::race
