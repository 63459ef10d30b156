#include "views/backgammon/TrialPanel.h"

#include "model/backgammon/AttemptListModel.h"
#include "model/backgammon/PlayListModel.h"
#include "model/backgammon/wording/Names.h"
#include "views/backgammon/board/MoveField.h"
#include "views/common/ModeSwitch.h"
#include "views/common/RowList.h"

#include <QComboBox>

namespace parlour::backgammon {

TrialPanel::TrialPanel(PageModel& page, QAction* tutorSwitch, QAction* learn, QAction* playOut)
    : m_model(page.trial()),
      m_advice(new AdvicePane(page.trialAdvice(), tutorSwitch, boxed(makeLists()))),
      m_roll(makeAction(this, "rollTrial", tr("R&oll"), tr("Ctrl+R"), [this] { m_model.roll(); })),
      m_reset(makeAction(this, "reset", tr("&Reset"), {}, [this] { m_model.reset(); })),
      m_keep(makeAction(this, "keep", tr("Kee&p the position"), {},
                        [this](bool isOn) { m_model.setKeepsPosition(isOn); }))
{
    m_reset->setToolTip(tr("Go back to the position as it was opened"));
    m_keep->setCheckable(true);
    auto* back = new ActionButton(
        makeAction(this, "backToMatch", tr("Back to the match"), {}, [&page] { page.setMode(Mode::Match); }));
    const auto refresh = [this, back, &page] {
        m_reset->setEnabled(m_model.canReset());
        back->setVisible(page.isTryingFromMatch());
    };
    connect(&page, &PageModel::changed, this, refresh);

    auto* history = undoButtons(m_model.undoStack(), this);
    history->addWidget(new ActionButton(m_reset));
    history->addWidget(new ActionButton(m_advice->hintAction()));
    setLayout(column(
        {back,
         makeTurnRow(),
         new MoveField("typedMove", m_model),
         history,
         {m_advice, 1},
         row({{new ActionButton(learn), 1}, new MenuButton("trialMore", tr("More"), {m_keep, playOut})})},
        8));
    refresh();
}

QLayout* TrialPanel::makeTurnRow()
{
    auto* side = new QComboBox;
    side->setObjectName("side");
    side->setAccessibleName(tr("Side to move"));
    for (const Side each : bothSides)
        side->addItem(Names::of(each));
    connect(side, &QComboBox::activated, this, [this](int index) { m_model.setSide(bothSides[index]); });

    auto* dice = new QComboBox;
    dice->setObjectName("dice");
    dice->setAccessibleName(tr("Dice"));
    dice->setMaxVisibleItems(1 + allRolls.size());
    dice->addItem(tr("Any die"));
    for (const Roll roll : allRolls)
        dice->addItem(Names::of(roll));
    connect(dice, &QComboBox::activated, this, [this](int index) {
        m_model.setRoll(index > 0 ? std::optional(allRolls[index - 1]) : std::nullopt);
    });

    connect(&m_model, &TrialModel::changed, this, [this, side, dice] {
        const Game game = m_model.game();
        side->setCurrentIndex(static_cast<int>(game.side));
        dice->setCurrentIndex(game.roll ? dice->findText(Names::of(*game.roll)) : 0);
    });
    return column(
        {caption(tr("&Side to move, and dice"), side), row({{side, 1}, {dice, 1}, new ActionButton(m_roll)})},
        3);
}

QLayout* TrialPanel::makeLists()
{
    auto* attempts = new AttemptListModel(m_model, this);
    auto* tried = new RowList("attempts", attempts);
    tried->setAccessibleName(tr("Moves tried"));
    tried->setPlaceholder(tr("Each move that you try is listed here, with its verdict."));
    connect(attempts, &QAbstractItemModel::rowsInserted, tried,
            [tried, attempts] { tried->follow(attempts->rowCount() - 1); });

    auto* plays = new PlayListModel(m_model, this);
    auto* legal = new RowList("plays", plays);
    legal->setAccessibleName(tr("Legal plays"));
    connect(legal, &RowList::chosen, this, [this, plays](int index) {
        m_model.showPreview({Preview::Source::LegalPlays, m_model.game(), plays->stepsAt(index)});
    });
    connect(legal, &RowList::confirmed, this,
            [this, plays](int index) { m_model.play(plays->stepsAt(index)); });

    auto* tabs = new ModeSwitch("trialLists");
    for (RowList* list : {tried, legal})
        tabs->addMode(list->accessibleName(), list->onCard());
    const auto count = [this, tabs, plays, legal] {
        const bool hasDice = m_model.game().roll.has_value();
        tabs->setTitle(1, hasDice ? tr("Legal plays (%1)").arg(plays->rowCount()) : tr("Legal plays"));
        legal->setPlaceholder(hasDice ? tr("No stone can move with these dice.")
                                      : tr("Choose dice, or roll, to list every legal play."));
    };
    connect(plays, &QAbstractItemModel::modelReset, this, count);
    count();
    return column({tabs});
}

} // namespace parlour::backgammon
