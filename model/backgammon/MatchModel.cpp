#include "model/backgammon/MatchModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Judge.h"

namespace parlour::backgammon {

using Kind = Event::Kind;

MatchModel::MatchModel(DiceSource dice, QObject* parent)
    : BoardModel(parent),
      m_dice(std::move(dice)),
      m_history(MatchState::begin(GameWording().names(), {.length = 5}), [this](const MatchState& left,
                                                                                Direction direction) {
          const bool wasLive = !std::exchange(m_reviewed, std::nullopt);
          m_record.reset();
          emit eventsChanged(state().isSameMatch(left));
          const bool follows = wasLive && state().isSameMatch(left);
          turnChanged(follows ? (direction == Direction::Forward ? state() : left).arrival().going(direction)
                              : Transition());
      })
{}

Game MatchModel::game() const
{
    return m_reviewed ? state().events()[*m_reviewed].game : state().game();
}

Scene MatchModel::scene() const
{
    Scene scene = BoardModel::scene();
    scene.awaitsRoll = awaitsRoll();
    if (m_reviewed)
        scene.arrows = {state().events()[*m_reviewed].steps};
    return scene;
}

void MatchModel::begin(const PerSide<QString>& names, const Terms& terms)
{
    m_history.commit(MatchState::begin(GameWording(names).names(), terms), tr("New Match"));
}

void MatchModel::restore(MatchState state, const Steps& steps)
{
    m_history.commit(std::move(state), {});
    undoStack().clear();
    for (const Step step : steps)
        commit({step});
}

std::shared_ptr<const Match> MatchModel::record() const
{
    if (!m_record)
        m_record = std::make_shared<const Match>(state().match());
    return m_record;
}

void MatchModel::open(Match match)
{
    m_history.commit(MatchState(std::move(match)), tr("Open Match"));
    if (const auto problem = nextProblem())
        review(problem);
    else if (game().matchWinner())
        review(0);
}

void MatchModel::review(std::optional<int> event)
{
    const auto events = state().events();
    const int present = static_cast<int>(events.size());
    const int from = m_reviewed.value_or(present);
    const int to = std::clamp(event.value_or(present), 0, present);
    m_reviewed = to < present ? std::optional(to) : std::nullopt;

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
    review(m_reviewed.value_or(state().events().size()) + (direction == Direction::Forward ? 1 : -1));
}

std::optional<int> MatchModel::nextProblem() const
{
    const auto events = state().events();
    const int count = static_cast<int>(events.size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (const int index = (m_reviewed.value_or(-1) + ahead) % count; !events[index].problem.isEmpty())
            return index;
    }
    return std::nullopt;
}

void MatchModel::setRealDice(bool areReal)
{
    m_hasRealDice = areReal;
    putDown();
}

bool MatchModel::awaitsRoll() const
{
    return isLive() && (game().phase == Phase::Opening || game().phase == Phase::ToRoll);
}

void MatchModel::roll()
{
    if (!awaitsRoll() || m_hasRealDice) {
        putDown();
        return;
    }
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
    m_history.commit(
        from.become(isOpening ? before.opened(dice)
                              : before.withRoll(before.side, Roll(dice[Side::White], dice[Side::Red]))),
        tr("Roll"));
    if (isOpening)
        say(wording().opening(game(), dice));
    if (turn().isComplete())
        emit rolledInVain();
}

void MatchModel::endTurn()
{
    if (const auto reason = obstacle()) {
        say(*reason);
        return;
    }
    if (const auto finished = judge(turn(), {}, Extent::Whole); !finished) {
        reject({}, finished.error());
        return;
    }
    const Message pass = turn().steps().empty() ? prompt() : Message();
    m_history.commit(state().noting(Kind::Play, game().side).become(game().played(turn().steps())),
                     tr("End Turn"));
    if (!pass.headline.isEmpty())
        say({Tone::Plain, prompt().headline, pass.headline + u' ' + prompt().detail});
}

void MatchModel::pressDice()
{
    if (awaitsRoll())
        roll();
    else
        endTurn();
}

void MatchModel::pressCube()
{
    if (m_reviewed || state().isLost())
        say(*obstacle());
    else if (const auto refusal = game().whyNoDouble())
        say({Tone::Caution, tr("The cube cannot be turned now."), wording().noDouble(game(), *refusal)});
    else
        m_history.commit(
            state().noting(Kind::Double, game().side, 2 * game().cube.value).become(game().doubled()),
            tr("Double"));
}

bool MatchModel::mayResign() const
{
    return isLive() && (game().phase == Phase::ToRoll || game().phase == Phase::Moving);
}

void MatchModel::offerResignation(Margin margin)
{
    if (mayResign())
        m_history.commit(state().become(game().offering(margin)), tr("Resign"));
}

void MatchModel::agree()
{
    const Game now = state().game();
    if (now.resignation) {
        const MatchState noted =
            now.roll ? state().become(now.offering(std::nullopt)).noting(Kind::Unplayed, now.side) : state();
        m_history.commit(noted.become(now.resigned(now.side, *now.resignation)), tr("Accept"));
    } else if (now.phase == Phase::Doubled) {
        m_history.commit(state().noting(Kind::Take, now.toAct()).become(now.taken()), tr("Take"));
    }
}

void MatchModel::decline()
{
    const Game now = state().game();
    if (now.resignation)
        m_history.commit(state().become(now.offering(std::nullopt)), tr("Play On"));
    else if (now.phase == Phase::Doubled)
        m_history.commit(state().noting(Kind::Drop, now.toAct()).become(now.dropped()), tr("Drop"));
}

void MatchModel::nextGame()
{
    if (state().game().victory && !state().game().matchWinner())
        m_history.commit(state().nextGame(), tr("Next Game"));
}

Message MatchModel::prompt() const
{
    if (m_reviewed)
        return wording().describe(state().events()[*m_reviewed]);
    if (state().isLost())
        return {Tone::Caution, tr("This game cannot be played on."),
                tr("One of its plays could not be followed. “Try from here” takes up the last position that "
                   "is known.")};
    Message message = wording().prompt(game(), turn());
    if (m_hasRealDice && awaitsRoll())
        message.detail = game().phase == Phase::Opening
                             ? tr("Roll one die each and type both, White's first.")
                             : tr("Roll your dice and type what they show.");
    return message;
}

std::optional<Message> MatchModel::obstacle() const
{
    if (m_reviewed)
        return Message{Tone::Caution, tr("This turn has been played already."),
                       tr("Choose “Try from here” to try other moves, or go to the end to play on.")};
    if (state().isLost())
        return prompt();
    if (isLive() && game().phase == Phase::Moving)
        return std::nullopt;
    return Message{Tone::Caution, game().victory ? tr("This game is over.") : tr("No stone can move yet."),
                   prompt().toString()};
}

void MatchModel::commit(const Steps& steps)
{
    m_history.commit(state().stepped(steps), Notation::write(steps));
}

} // namespace parlour::backgammon
