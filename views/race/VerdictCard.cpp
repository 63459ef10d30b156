#include "views/race/VerdictCard.h"

#include "views/race/OddsBar.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {

VerdictCard::VerdictCard(const RaceModel& model, const OddsModel& odds, QAction* hide)
    : m_model(model), m_chances(new OddsBar(model, odds))
{
    m_headline->setObjectName("result");
    m_headline->setScale(1.3, QFont::Bold);
    setContentsMargins(12, 6, 8, 8);
    setLayout(column(
        {row({{m_headline, 1}, new ActionButton(hide, ActionButton::Face::Icon)}), m_detail, m_chances}, 1));

    connect(&model.playhead(), &Playhead::changed, this, &VerdictCard::refresh);
    refresh();
}

QColor VerdictCard::hue() const
{
    const auto winner = Narrator(m_model).toldWinner();
    return winner ? inkOf(m_model.live().player(*winner).colour, palette()) : QColor();
}

void VerdictCard::refresh()
{
    const Message verdict = Narrator(m_model).verdict();
    m_headline->setText(verdict.headline);
    m_headline->setColour(hue());
    m_detail->setText(verdict.detail);
    m_detail->setVisible(!verdict.detail.isEmpty());
    m_chances->setVisible(verdict.detail.isEmpty());
    update();
}

void VerdictCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace parlour::race
