#include "model/backgammon/MatchModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Judge.h"

namespace parlour::backgammon {

using Kind = Event::Kind;

constexpr Side computerSide = Side::Red;

MatchModel::MatchModel(DiceSource dice, QObject* parent)
    : BoardModel(parent),
      m_dice(std::move(dice)),
      m_history(MatchState::begin(GameWording().names(), {.length = 5}),
                std::bind_front(&MatchModel::follow, this))
{}

void MatchModel::follow(const MatchState& left, Direction direction)
{
    const bool wasLive = !std::exchange(m_shownEvent, std::nullopt);
    m_awaitsComputersDice = false;
    emit eventsChanged(state().isSameMatch(left));
    const bool isForward = direction == Direction::Forward;
    const Transition& arrival = (isForward ? state() : left).arrival();
    // An undo may leap over the computer's whole turn, and then no one move leads there.
    const bool follows = wasLive && state().isSameMatch(left) &&
                         arrival.before == (isForward ? left : state()).turn().position();
    turnChanged(follows ? arrival.going(direction) : Transition());
    if (!isForward && state().isSameMatch(left) && isComputersTurn() &&
        !(m_hasRealDice && game().phase == Phase::ToRoll))
        undoFurther();
}

// A person played this turn before handing the side over. The computer would only play it again, and bar the
// way back.
void MatchModel::undoFurther()
{
    // The stack is in the middle of an undo, and counts that only when it is over.
    const auto undo = [this, index = undoStack().index() - 1] {
        if (undoStack().index() == index)
            undoStack().undo();
    };
    QMetaObject::invokeMethod(this, undo, Qt::QueuedConnection);
}

void MatchModel::advance(MatchState next, const QString& name)
{
    if (isComputersTurn() && !m_awaitsComputersDice)
        m_history.amend(std::move(next), name);
    else
        m_history.commit(std::move(next), name);
}

Game MatchModel::game() const
{
    return m_shownEvent ? state().events()[*m_shownEvent].game : state().game();
}

Scene MatchModel::scene() const
{
    Scene scene = BoardModel::scene();
    scene.awaitsRoll = awaitsRoll();
    if (m_shownEvent && scene.arrows.empty())
        scene.arrows = {state().events()[*m_shownEvent].steps};
    return scene;
}

void MatchModel::begin(const PerSide<QString>& names, const Terms& terms, std::optional<Level> computer)
{
    const auto fresh = MatchState::begin(GameWording(names).names(), terms);
    fresh.setComputer(computer);
    m_history.commit(fresh, tr("New Match"));
}

void MatchModel::restore(MatchState state, const Steps& steps)
{
    m_history.commit(std::move(state), {});
    undoStack().clear();
    for (const Step step : steps)
        commit({step});
}

void MatchModel::open(Match match)
{
    m_history.commit(MatchState(std::move(match)), tr("Open Match"));
    if (const auto problem = nextProblem())
        showEvent(problem);
    else if (game().matchWinner())
        showEvent(0);
}

void MatchModel::showEvent(std::optional<int> event)
{
    const auto events = state().events();
    const int present = static_cast<int>(events.size());
    const int from = m_shownEvent.value_or(present);
    const int to = std::clamp(event.value_or(present), 0, present);
    m_shownEvent = to < present ? std::optional(to) : std::nullopt;

    Transition transition;
    if (std::abs(to - from) == 1 && (state().turn().steps().empty() || std::max(from, to) < present)) {
        const Event& between = events[std::min(from, to)];
        transition = {between.game.position, between.side, between.steps,
                      to > from ? Direction::Forward : Direction::Backward};
    }
    turnChanged(transition);
}

void MatchModel::step(Direction direction)
{
    showEvent(m_shownEvent.value_or(state().events().size()) + (direction == Direction::Forward ? 1 : -1));
}

std::optional<int> MatchModel::nextAmong(const QList<int>& events) const
{
    if (events.isEmpty())
        return std::nullopt;
    const auto next = std::ranges::upper_bound(events, m_shownEvent.value_or(-1));
    return next == events.end() ? events.first() : *next;
}

void MatchModel::setRealDice(bool areReal)
{
    m_hasRealDice = areReal;
    m_awaitsComputersDice = false;
    putDown();
}

bool MatchModel::awaitsRoll() const
{
    return isLive() && !awaitsComputer() && (game().phase == Phase::Opening || game().phase == Phase::ToRoll);
}

void MatchModel::roll()
{
    if (awaitsRoll() && !m_hasRealDice)
        throwDice();
    else
        putDown();
}

void MatchModel::throwDice()
{
    const auto [next, dice] = state().thrown(m_dice);
    takeThrow(next, dice);
}

Result<void> MatchModel::typeDice(const QString& text)
{
    const auto dice = Notation::readDice(Scanner(text));
    if (!dice)
        return errorOf(dice);
    if (awaitsRoll())
        takeThrow(state(), {*dice});
    return {};
}

void MatchModel::takeThrow(const MatchState& from, MatchState::Throw dice)
{
    const Game before = game();
    const bool isOpening = before.phase == Phase::Opening;
    advance(from.withGame(isOpening ? before.opened(dice)
                                    : before.withRoll(before.side, Roll(dice[Side::White], dice[Side::Red]))),
            tr("Roll"));
    if (isOpening) {
        Message message = wording().opening(game(), dice);
        if (isComputersTurn())
            message.detail = prompt().detail;
        say(message);
    }
    if (turn().isComplete() && !isComputersTurn())
        emit rolledInVain();
}

void MatchModel::endTurn()
{
    if (const auto reason = obstacle()) {
        say(*reason);
        return;
    }
    if (const auto finished = judge(turn(), {}, Extent::Whole))
        finishTurn();
    else
        reject({}, finished.error());
}

void MatchModel::finishTurn()
{
    const Message pass = turn().steps().empty() && !isComputersTurn() ? prompt() : Message();
    advance(state().withEvent(Kind::Play, game().side).withGame(game().played(turn().steps())),
            tr("End Turn"));
    if (!pass.headline.isEmpty())
        say({Tone::Plain, prompt().headline, pass.headline + u' ' + prompt().detail});
}

void MatchModel::pressDice()
{
    if (awaitsRoll())
        roll();
    else if (!uncoverSteps())
        endTurn();
}

void MatchModel::pressCube()
{
    if (m_shownEvent || state().isPositionUnknown() || isComputersTurn())
        say(*obstacle());
    else if (const auto refusal = game().whyNoDouble())
        say({Tone::Caution, tr("The cube cannot be turned now."), wording().noDouble(game(), *refusal)});
    else
        offerDouble();
}

void MatchModel::offerDouble()
{
    advance(state().withEvent(Kind::Double, game().side, 2 * game().cube.value).withGame(game().doubled()),
            tr("Double"));
}

bool MatchModel::mayResign() const
{
    return isLive() && !isComputersTurn() && (game().phase == Phase::ToRoll || game().phase == Phase::Moving);
}

void MatchModel::offerResignation(Margin margin)
{
    if (mayResign())
        m_history.commit(state().withGame(game().offering(margin)), tr("Resign"));
}

void MatchModel::agree()
{
    if (!isComputersTurn())
        answer(Decision::Kind::Agree);
}

void MatchModel::decline()
{
    if (!isComputersTurn())
        answer(Decision::Kind::Decline);
}

void MatchModel::answer(Decision::Kind reply)
{
    const Game now = state().game();
    const bool agrees = reply == Decision::Kind::Agree;
    if (now.resignation && agrees) {
        const MatchState noted =
            now.roll ? state().withGame(now.offering(std::nullopt)).withEvent(Kind::Unplayed, now.side)
                     : state();
        advance(noted.withGame(now.resigned(now.side, *now.resignation)), tr("Accept"));
    } else if (now.resignation) {
        advance(state().withGame(now.offering(std::nullopt)), tr("Play On"));
        say({Tone::Plain, tr("%1 turns that down and plays on.").arg(wording().name(now.toAct())),
             prompt().headline});
    } else if (now.phase == Phase::Doubled && agrees) {
        advance(state().withEvent(Kind::Take, now.toAct()).withGame(now.taken()), tr("Take"));
    } else if (now.phase == Phase::Doubled) {
        advance(state().withEvent(Kind::Drop, now.toAct()).withGame(now.dropped()), tr("Drop"));
    }
}

void MatchModel::nextGame()
{
    if (state().game().victory && !state().game().matchWinner())
        m_history.commit(state().nextGame(), tr("Next Game"));
}

std::optional<Level> MatchModel::levelOf(Side side) const
{
    return side == computerSide ? state().computer() : std::nullopt;
}

void MatchModel::setComputer(std::optional<Level> level)
{
    state().setComputer(level);
    m_awaitsComputersDice = false;
    putDown();
}

bool MatchModel::isComputersTurn() const
{
    const Game& now = state().game();
    return levelOf(now.toAct()) && !state().isPositionUnknown() && now.phase != Phase::Opening &&
           now.phase != Phase::Over;
}

void MatchModel::carryOut(const Decision& decision)
{
    if (!awaitsComputer())
        return;
    const Steps made = turn().steps();
    switch (decision.kind) {
    case Decision::Kind::Roll:
        m_awaitsComputersDice = m_hasRealDice;
        return m_hasRealDice ? putDown() : throwDice();
    case Decision::Kind::Double: return offerDouble();
    case Decision::Kind::Agree:
    case Decision::Kind::Decline: return answer(decision.kind);
    case Decision::Kind::Play: break;
    }
    // A person may have begun this turn before handing it over.
    const auto [strayed, next] = std::ranges::mismatch(made, decision.steps);
    if (strayed != made.end())
        restartTurn();
    else if (next != decision.steps.end())
        commit({*next});
    else
        finishTurn();
}

Message MatchModel::prompt() const
{
    if (m_shownEvent)
        return wording().describe(state().events()[*m_shownEvent]);
    if (state().isPositionUnknown())
        return {Tone::Caution, tr("This game cannot be played on."),
                tr("One of its plays could not be followed. “Try from here” takes up the last position that "
                   "is known.")};
    if (awaitsComputer())
        return wording().computersTurn(game(), turn());
    Message message = wording().prompt(game(), turn());
    if (m_hasRealDice && awaitsRoll())
        message.detail =
            game().phase == Phase::Opening ? tr("Roll one die each and type both, White's first.")
            : m_awaitsComputersDice        ? tr("Roll the dice for the computer and type what they show.")
                                           : tr("Roll your dice and type what they show.");
    if (game().phase == Phase::ToRoll && !state().events().empty() && levelOf(state().events().back().side))
        message.detail.prepend(wording().recap(state().events().back()));
    return message;
}

std::optional<Message> MatchModel::obstacle() const
{
    if (m_shownEvent)
        return Message{Tone::Caution, tr("This turn has been played already."),
                       tr("Choose “Try from here” to try other moves, or go to the end to play on.")};
    if (state().isPositionUnknown())
        return prompt();
    if (isComputersTurn())
        return Message{Tone::Caution, tr("It is the computer's turn."),
                       m_awaitsComputersDice ? prompt().detail : tr("Wait a moment, or undo.")};
    if (isLive() && game().phase == Phase::Moving)
        return std::nullopt;
    return Message{Tone::Caution, game().victory ? tr("This game is over.") : tr("No stone can move yet."),
                   prompt().toString()};
}

void MatchModel::commit(const Steps& steps)
{
    advance(state().stepped(steps), Notation::write(steps));
}

} // namespace parlour::backgammon
