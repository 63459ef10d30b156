#include "views/race/KidCard.h"

#include "model/race/formats/RaceText.h"
#include "views/common/Theme.h"
#include "views/race/PlayerRow.h"
#include "views/race/Portrait.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {

KidCard::KidCard(RaceModel& model, Kid kid)
    : m_model(model),
      m_kid(kid),
      m_summary(boxed(row({{column({Cell::space(), m_name, m_doing, Cell::space()}, 0), 1}, m_stars}))),
      m_settings(new PlayerRow(model.live(), kid))
{
    m_name->setScale(1.2, QFont::Bold);
    m_stars->setScale(1.4, QFont::Bold);
    m_doing->setObjectName("doing" + RaceText::letter(kid));
    m_stars->setObjectName("stars" + RaceText::letter(kid));
    for (Label* label : {m_name, m_doing})
        label->setMinimumWidth(1);
    setContentsMargins(6, 3, 10, 3);
    setLayout(row({new Portrait(model, kid, 2.9), {m_summary, 1}, {m_settings, 1}}));
    connect(&model.playhead(), &Playhead::changed, this, &KidCard::refresh);
    setEditing(false);
    refresh();
}

void KidCard::setEditing(bool isEditing)
{
    m_summary->setVisible(!isEditing);
    m_settings->setVisible(isEditing);
}

QColor KidCard::hue() const
{
    const Narrator narrator(m_model);
    const bool standsOut = narrator.kidOnTurn() == m_kid || narrator.toldWinner() == m_kid;
    return standsOut ? inkOf(m_model.live().player(m_kid).colour, palette()) : QColor();
}

void KidCard::refresh()
{
    const bool races = m_model.live().party().has(m_kid);
    if (parentWidget() || !races)
        setVisible(races);
    m_name->setText(m_model.wording().name(m_kid));
    m_name->setColour(inkOf(m_model.live().player(m_kid).colour, palette()));
    m_doing->setText(Narrator(m_model).doingOf(m_kid));

    const int stars = m_model.starsOf(m_kid);
    m_stars->setText(RaceWording::stars(stars));
    m_stars->setColour(Theme(palette()).pick(0xd99a00, 0xffd04d));
    m_stars->setAccessibleName(tr("Wins: %1").arg(stars));
    update();
}

void KidCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace parlour::race
