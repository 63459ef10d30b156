#include "views/backgammon/advice/HintPane.h"

#include "views/common/Card.h"
#include "views/common/RowList.h"

namespace parlour::backgammon {

HintPane::HintPane(HintModel& hint, QAction* toggle)
{
    auto* advice = new MessageCard(MessageCard::Shape::Narrow);
    advice->setObjectName("advice");
    QWidget* words = boxed(column({advice, Cell::space()}));

    auto* list = new RowList("hints", &hint);
    list->setAccessibleName(tr("Best plays"));
    list->showAsTable();
    connect(list, &RowList::chosen, &hint, &HintModel::preview);
    connect(list, &RowList::confirmed, &hint, &HintModel::play);
    QWidget* plays = boxed(column(
        {{list->onCard(), 1}, paragraph(tr("Click to see a play, twice to make it."), Tone::Plain)}, 3));

    auto* close = new ActionButton(
        makeAction(this, "closeHint", tr("Close the hint"), {}, [toggle] { toggle->trigger(); }));
    setLayout(column({{words, 1}, {plays, 1}, close}));

    const auto refresh = [=, this, &hint] {
        const bool hasPlays = hint.rowCount() > 0;
        if (hint.isOpen() && !hasPlays)
            advice->setMessage(hint.message());
        words->setVisible(!hasPlays);
        plays->setVisible(hasPlays);
        list->follow(hasPlays ? 0 : -1);
        if (hasPlays && isVisible())
            list->setFocus();
    };
    connect(&hint, &HintModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
