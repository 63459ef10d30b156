#include "views/backgammon/advice/HintPane.h"

#include "views/common/Card.h"
#include "views/common/RowList.h"

#include <QProgressBar>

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
    QAction* deepen = makeAction(this, "lookDeeper", {}, tr("Ctrl+Shift+H"),
                                 [&hint] { hint.setLookingDeeper(!hint.isLookingDeeper()); });
    deepen->setToolTip(
        tr("Look further ahead, and then play the game out many times, until the answer is clear"));
    addAction(deepen);
    Label* grounds = paragraph({}, Tone::Plain);
    grounds->setObjectName("grounds");
    auto* bar = new QProgressBar;
    bar->setObjectName("deeperProgress");
    bar->setAccessibleName(tr("Looking deeper"));
    setLayout(column({{words, 1}, {plays, 1}, grounds, bar, row({new ActionButton(deepen), close})}));

    const auto refresh = [=, this, &hint] {
        const bool hasPlays = hint.rowCount() > 0;
        if (hint.isOpen() && !hasPlays)
            advice->setMessage(hint.message());
        const bool arePlaysNew = hasPlays && plays->isHidden();
        words->setVisible(!hasPlays);
        plays->setVisible(hasPlays);
        list->follow(hint.shownRow().value_or(-1));
        if (arePlaysNew && isVisible())
            list->setFocus();

        grounds->setText(hint.grounds());
        bar->setVisible(hint.isLookingDeeper());
        bar->setValue(hint.percentDone());
        deepen->setText(hint.isLookingDeeper() ? tr("Cancel") : tr("Look deeper"));
        deepen->setEnabled(hint.canLookDeeper());
    };
    connect(&hint, &HintModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
