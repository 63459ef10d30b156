#include "views/backgammon/advice/AdvicePane.h"

#include "views/backgammon/advice/HintPane.h"
#include "views/backgammon/advice/TutorCard.h"

namespace parlour::backgammon {

AdvicePane::AdvicePane(Advice& advice, QAction* tutorSwitch, QWidget* lists)
    : m_advice(advice),
      m_tutorSwitch(tutorSwitch),
      m_askHint(makeAction(this, "hint", tr("H&int"), tr("Ctrl+H"),
                           [this](bool isOn) { m_advice.hint().setOpen(isOn); })),
      m_lists(lists)
{
    m_askHint->setCheckable(true);
    m_askHint->setToolTip(tr("The best plays of the roll; before a roll, advice on the cube"));
    setLayout(column({{lists, 1}}));
    connect(&advice, &Advice::changed, this, &AdvicePane::refresh);
    refresh();
}

void AdvicePane::refresh()
{
    auto* box = static_cast<QBoxLayout*>(layout());
    const bool hasHint = m_advice.hint().isOpen();
    const bool hasRemark = m_advice.hasRemark();
    if (hasHint && !m_hintPane)
        box->addWidget(m_hintPane = new HintPane(m_advice.hint(), m_askHint), 1);
    if (hasRemark && !m_tutorCard)
        box->insertWidget(0, m_tutorCard = new TutorCard(m_advice.tutor(), m_tutorSwitch));

    m_askHint->setChecked(hasHint);
    for (const auto& [part, isWanted] :
         {std::pair(m_lists, !hasHint), {m_hintPane, hasHint}, {m_tutorCard, hasRemark}}) {
        if (!part || part->isHidden() != isWanted)
            continue;
        if (part->isAncestorOf(window()->focusWidget()))
            focusBoardOf(this);
        part->setVisible(isWanted);
    }
}

} // namespace parlour::backgammon
