#include "views/backgammon/advice/AdvicePane.h"

#include "views/backgammon/advice/HintPane.h"
#include "views/backgammon/advice/TutorCard.h"

namespace parlour::backgammon {

AdvicePane::AdvicePane(BoardModel& board, QAction* tutorSwitch, QWidget* lists)
    : m_hint(new HintModel(board, this)),
      m_tutor(new Tutor(board, this)),
      m_tutorSwitch(tutorSwitch),
      m_askHint(
          makeAction(this, "hint", tr("H&int"), tr("Ctrl+H"), [this](bool isOn) { m_hint->setOpen(isOn); })),
      m_lists(lists)
{
    m_askHint->setCheckable(true);
    m_askHint->setToolTip(tr("The best plays of the roll; before a roll, advice on the cube"));
    setLayout(column({{lists, 1}}));
    connect(tutorSwitch, &QAction::toggled, m_tutor, &Tutor::setOn);
    connect(m_tutor, &Tutor::changed, this, &AdvicePane::refresh);
    connect(m_hint, &HintModel::changed, this, &AdvicePane::refresh);
    m_tutor->setOn(tutorSwitch->isChecked());
}

void AdvicePane::refresh()
{
    auto* box = static_cast<QBoxLayout*>(layout());
    const bool hasHint = m_hint->isOpen();
    const bool hasRemark = !hasHint && m_tutor->remark();
    if (hasHint && !m_hintPane)
        box->addWidget(m_hintPane = new HintPane(*m_hint, m_askHint), 1);
    if (hasRemark && !m_tutorCard)
        box->insertWidget(0, m_tutorCard = new TutorCard(*m_tutor, m_tutorSwitch));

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
