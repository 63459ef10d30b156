#include "views/race/WatchPanel.h"

#include "views/common/Icons.h"
#include "views/race/BoardField.h"
#include "views/race/RollsEditor.h"
#include "views/race/TurnList.h"
#include "views/race/VerdictCard.h"

namespace parlour::race {

WatchPanel::WatchPanel(RaceModel& model, const OddsModel& odds, const KidCount& kidCount)
    : m_newDice(makeAction(this, "newDice", tr("&New Dice"), tr("Ctrl+R"),
                           [&model] { model.written().rollNewDice(); })),
      m_hide(makeAction(this, "hideResult", tr("&Hide the Result"), tr("Ctrl+H"),
                        [&model](bool hides) { model.setHidesResult(hides); }))
{
    m_newDice->setIconText(tr("New dice"));
    m_hide->setCheckable(true);
    m_hide->setIcon(symbolicIcon("hide"));
    m_hide->setIconVisibleInMenu(false);
    connect(&model, &RaceModel::secrecyChanged, m_hide,
            [this, &model] { m_hide->setChecked(model.hidesResult()); });

    QBoxLayout* race = column({new BoardField(model)}, 4);
    for (const Kid kid : allKids)
        race->addWidget(new RollsEditor(model, kid));
    race->addLayout(row({{new ActionButton(m_newDice), 1}, {kidCount.buttons(), 1}}));

    auto* turns = new TurnList(model);
    connect(turns, &RowList::chosen, &model, [&model](int row) { model.playhead().jumpTo(row + 1); });
    setLayout(column(
        {new VerdictCard(model, odds, m_hide), new Card(race, {8, 6, 8, 8}), {turns->onCard(), 1}}, 8));
}

} // namespace parlour::race
