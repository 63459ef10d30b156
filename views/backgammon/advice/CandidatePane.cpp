#include "views/backgammon/advice/CandidatePane.h"

#include "views/backgammon/advice/CubeTable.h"

#include <QProgressBar>

namespace parlour::backgammon {

CandidatePane::CandidatePane(const char* name, HintModel& hint)
    : m_list(new RowList(name, &hint)),
      m_deepen(makeAction(this, "lookDeeper", {}, tr("Ctrl+Shift+H"),
                          [&hint] { hint.setLookingDeeper(!hint.isLookingDeeper()); }))
{
    m_list->setAccessibleName(tr("Best plays"));
    m_list->showAsTable();
    connect(m_list, &RowList::chosen, &hint, &HintModel::preview);
    m_deepen->setToolTip(
        tr("Look further ahead, and then play the game out many times, until the answer is clear"));
    addAction(m_deepen);

    QWidget* plays = m_list->onCard();
    auto* cube = new CubeTable;
    Label* grounds = paragraph({}, Tone::Plain);
    grounds->setObjectName("grounds");
    grounds->setScale(0.9, QFont::Normal);
    auto* bar = new QProgressBar;
    bar->setObjectName("deeperProgress");
    bar->setAccessibleName(tr("Looking deeper"));
    QBoxLayout* layout = column({{plays, 1}, cube, grounds, bar}, 3);
    layout->addStretch();
    setLayout(layout);

    const auto refresh = [=, this, &hint] {
        plays->setVisible(hint.rowCount() > 0);
        m_list->follow(hint.shownRow().value_or(-1));
        cube->showFor(hint.cube());
        grounds->setText(hint.grounds());
        bar->setVisible(hint.isLookingDeeper());
        bar->setValue(hint.percentDone());
        m_deepen->setText(hint.isLookingDeeper() ? tr("Cancel") : tr("Look deeper"));
        m_deepen->setEnabled(hint.canLookDeeper());
    };
    connect(&hint, &HintModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
