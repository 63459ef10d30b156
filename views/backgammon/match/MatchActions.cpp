#include "views/backgammon/match/MatchActions.h"

#include "model/backgammon/wording/LevelNames.h"
#include "views/backgammon/match/OpponentBox.h"
#include "views/common/Controls.h"
#include "views/common/Icons.h"

#include <QActionGroup>
#include <QMenu>

namespace parlour::backgammon {

using namespace std::chrono_literals;

MatchActions::MatchActions(PageModel& page, const Motion& motion, QWidget* parent)
    : QObject(parent),
      proceed(makeAction(this, "proceed", {}, tr("Ctrl+R"), [this] { choices().first.act(); })),
      alternative(makeAction(this, "alternative", {}, tr("Ctrl+D"), [this] { choices().second.act(); })),
      realDice(makeAction(this, "realDice", tr("&Type In Real Dice"), {},
                          [this](bool isOn) { m_model.setRealDice(isOn); })),
      back(makeAction(this, "earlier", tr("&Earlier Turn"), tr("Alt+Left"),
                      [this] { m_model.step(Direction::Backward); })),
      forward(makeAction(this, "later", tr("&Later Turn"), tr("Alt+Right"),
                         [this] { m_model.step(Direction::Forward); })),
      present(makeAction(this, "present", tr("Go to the En&d"), tr("Alt+End"),
                         [this] { m_model.showEvent(std::nullopt); })),
      nextProblem(makeAction(this, "nextProblem", tr("Next &problem"), {},
                             [this] { m_model.showEvent(m_model.nextProblem()); })),
      tryHere(makeAction(this, "tryHere", tr("Try from &here"), {}, [&page] { page.tryFromMatch(); })),
      m_model(page.match())
{
    opponent = makeOpponentMenu(parent);
    for (const Margin margin : allMargins)
        resignations << makeAction(this, "resign", tr("Resign %1").arg(GameWording::name(margin)), {},
                                   [this, margin] { m_model.offerResignation(margin); });
    proceed->setAutoRepeat(false);
    alternative->setAutoRepeat(false);
    realDice->setCheckable(true);
    back->setIcon(symbolicIcon("previous"));
    forward->setIcon(symbolicIcon("next"));
    present->setIcon(symbolicIcon("last"));

    m_pass.setSingleShot(true);
    connect(&m_pass, &QTimer::timeout, &m_model, &MatchModel::endTurn);
    connect(&m_model, &MatchModel::rolledInVain, this,
            [this, &motion] { m_pass.start(motion.scaled(2500ms)); });
    connect(&m_model, &MatchModel::moved, &m_pass, &QTimer::stop);
    connect(&m_model, &MatchModel::changed, this, &MatchActions::refresh);
    const auto lookForProblems = [this] { nextProblem->setVisible(m_model.nextProblem().has_value()); };
    connect(&m_model, &MatchModel::eventsChanged, this, lookForProblems);
    lookForProblems();
    refresh();
}

QAction* MatchActions::makeOpponentMenu(QWidget* parent)
{
    auto* menu = new QMenu(tr("Play &Against"), parent);
    auto* group = new QActionGroup(menu);
    for (const auto level : OpponentBox::choices()) {
        QAction* action = makeAction(this, "opponent", LevelNames::ofOpponent(level), {},
                                     [this, level] { m_model.setComputer(level); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, level] { action->setChecked(m_model.state().computer() == level); });
    }
    return menu->menuAction();
}

std::pair<MatchActions::Choice, MatchActions::Choice> MatchActions::choices() const
{
    const auto call = [this](void (MatchModel::*slot)(), bool applies = true) {
        return applies ? std::function<void()>(std::bind_front(slot, &m_model)) : nullptr;
    };
    const Game game = m_model.game();
    const Choice noDouble{tr("Double")};
    if (m_model.shownEvent())
        return {{tr("Next turn"), [this] { m_model.step(Direction::Forward); }}, noDouble};
    // It stays enabled, or it would lose the focus at every turn.
    if (m_model.awaitsComputer())
        return {{tr("Wait…"), call(&MatchModel::pressDice)}, noDouble};
    if (game.resignation)
        return {{tr("Accept"), call(&MatchModel::agree)}, {tr("Play on"), call(&MatchModel::decline)}};
    switch (game.phase) {
    case Phase::Doubled:
        return {{tr("Take"), call(&MatchModel::agree)}, {tr("Drop"), call(&MatchModel::decline)}};
    case Phase::Over: return {{tr("Next game"), call(&MatchModel::nextGame, !game.matchWinner())}, noDouble};
    case Phase::Moving: return {{tr("End turn"), call(&MatchModel::endTurn)}, noDouble};
    default:
        // Double stays on offer when it is not allowed, so that it can say why.
        return {{tr("Roll"), call(&MatchModel::roll, !m_model.hasRealDice())},
                {tr("Double"), call(&MatchModel::pressCube, game.phase == Phase::ToRoll)}};
    }
}

void MatchActions::refresh()
{
    const auto [first, second] = choices();
    for (const auto& [action, choice] : {std::pair(proceed, first), std::pair(alternative, second)}) {
        action->setText(choice.text);
        action->setEnabled(choice.act != nullptr);
    }
    for (QAction* action : std::as_const(resignations))
        action->setEnabled(m_model.mayResign());
    realDice->setChecked(m_model.hasRealDice());
    back->setEnabled(m_model.shownEvent() != 0);
    forward->setEnabled(m_model.shownEvent().has_value());
    present->setEnabled(m_model.shownEvent().has_value());
}

} // namespace parlour::backgammon
