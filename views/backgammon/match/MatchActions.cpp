#include "views/backgammon/match/MatchActions.h"

#include "model/backgammon/wording/LevelNames.h"
#include "views/backgammon/match/OpponentBox.h"
#include "views/common/Controls.h"
#include "views/common/Icons.h"

#include <QActionGroup>
#include <QMenu>

namespace parlour::backgammon {

MatchActions::MatchActions(PageModel& page, QWidget* parent)
    : QObject(parent),
      proceed(makeAction(this, "proceed", {}, tr("Ctrl+R"), [this] { usualChoice().act(); })),
      alternative(makeAction(this, "alternative", {}, tr("Ctrl+D"), [this] { otherChoice().act(); })),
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
      m_page(page),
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
    for (const Seat seat : OpponentBox::choices()) {
        QAction* action = makeAction(this, "opponent", LevelNames::ofOpponent(seat), {},
                                     [this, seat] { m_page.setOpponent(seat); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, seat] { action->setChecked(m_model.opponentSeat() == seat); });
    }
    return menu->menuAction();
}

MatchActions::Choice MatchActions::usualChoice() const
{
    switch (m_model.awaiting()) {
    case Awaiting::Present: return {tr("Next turn"), [this] { m_model.step(Direction::Forward); }};
    // It stays enabled, or it would lose the focus at every turn.
    case Awaiting::Computer: return {tr("Wait…"), [this] { m_model.pressDice(); }};
    case Awaiting::Play: return {tr("End turn"), [this] { m_model.endTurn(); }};
    case Awaiting::AnswerToDouble: return {tr("Take"), [this] { m_model.agree(); }};
    case Awaiting::AnswerToResignation: return {tr("Accept"), [this] { m_model.agree(); }};
    case Awaiting::NextGame: return {tr("Next game"), [this] { m_model.nextGame(); }};
    case Awaiting::NextMatch: return {tr("Review it"), [this] { m_page.setMode(Mode::Study); }};
    case Awaiting::Nothing: return {tr("Roll")};
    case Awaiting::Roll:
    case Awaiting::ComputersDice: break;
    }
    if (m_model.hasRealDice())
        return {tr("Roll")};
    return {tr("Roll"), [this] { m_model.roll(); }};
}

MatchActions::Choice MatchActions::otherChoice() const
{
    if (m_model.awaiting() == Awaiting::AnswerToDouble)
        return {tr("Drop"), [this] { m_model.decline(); }};
    if (m_model.awaiting() == Awaiting::AnswerToResignation)
        return {tr("Play on"), [this] { m_model.decline(); }};
    // Double stays on offer when it is not allowed, so that it can say why.
    if (m_model.isTimeToDouble())
        return {tr("Double"), [this] { m_model.pressCube(); }};
    return {tr("Double")};
}

void MatchActions::refresh()
{
    for (const auto& [action, choice] :
         {std::pair(proceed, usualChoice()), std::pair(alternative, otherChoice())}) {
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
