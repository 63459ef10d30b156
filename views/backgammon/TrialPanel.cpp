#include "views/backgammon/TrialPanel.h"

#include "model/backgammon/AttemptListModel.h"
#include "views/backgammon/MoveField.h"
#include "views/common/RowList.h"

namespace parlour::backgammon {

TrialPanel::TrialPanel(TrialModel& model)
    : m_reset(makeAction(this, "reset", tr("&Reset"), {}, [&model] { model.reset(); }))
{
    m_reset->setToolTip(tr("Go back to the position as it was opened"));
    const auto refresh = [this, &model] { m_reset->setEnabled(model.canReset()); };
    connect(&model, &BoardModel::changed, this, refresh);
    refresh();

    auto* heading = new Label(tr("White to move, with any die"));
    heading->setScale(1.15, QFont::DemiBold);

    auto* attempts = new AttemptListModel(model, this);
    auto* list = new RowList("attempts", attempts);
    list->setPlaceholder(tr("Each move that you try is listed here, with its verdict."));
    connect(attempts, &QAbstractItemModel::rowsInserted, list,
            [list, attempts] { list->follow(attempts->rowCount() - 1); });

    auto* history = undoButtons(model.undoStack(), this);
    history->addWidget(new ActionButton(m_reset));
    setLayout(column({heading,
                      new MoveField("typedMove", model),
                      history,
                      {column({caption(tr("Moves tried"), list), {list->onCard(), 1}}, 3), 1}},
                     10));
}

} // namespace parlour::backgammon
