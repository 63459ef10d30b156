#include "model/backgammon/MatchModel.h"

#include "model/backgammon/Chores.h"
#include "model/backgammon/MatchPrompt.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Judge.h"

#include <QScopedValueRollback>

namespace parlour::backgammon {

MatchModel::MatchModel(DiceSource dice, QObject* parent)
    : BoardModel(parent),
      m_dice(std::move(dice)),
      m_history({MatchState::begin(GameWording().names(), {.length = 5})},
                std::bind_front(&MatchModel::follow, this))
{}

Awaiting MatchModel::awaiting() const
{
    if (shownEvent())
        return Awaiting::Present;
    if (m_hasComputerAskedForDice)
        return Awaiting::ComputersDice;
    return awaitingIn(state(), seats());
}

Game MatchModel::game() const
{
    if (const auto event = shownEvent())
        return state().events()[*event].game;
    return state().game();
}

Turn MatchModel::turn() const
{
    if (shownEvent())
        return game().turn();
    return state().turn();
}

Scene MatchModel::scene() const
{
    Scene scene = BoardModel::scene();
    scene.awaitsRoll = awaitsRoll() && !preview();
    scene.viewer = lonePerson(seats());
    if (const auto event = shownEvent(); event && scene.arrows.empty())
        scene.arrows = {state().events()[*event].steps};
    return scene;
}

Message MatchModel::prompt() const
{
    return MatchPrompt(*this).prompt();
}

std::optional<Message> MatchModel::obstacle() const
{
    return MatchPrompt(*this).obstacle();
}

void MatchModel::follow(const Moment& left, Direction direction)
{
    const bool isSameMatch = left.sitting == moment().sitting;
    const bool wasPresentShown = !shownEvent();
    m_cursor = {};
    m_hasComputerAskedForDice = false;
    emit eventsChanged(isSameMatch);

    const MatchState* earlier = &left.state;
    const MatchState* later = &state();
    if (direction == Direction::Backward)
        std::swap(earlier, later);
    // An undo may leap over the computer's whole turn, and then no one move leads there.
    const bool isOneMove = later->arrival().before == earlier->turn().position();
    if (isSameMatch && wasPresentShown && isOneMove)
        turnChanged(later->arrival().going(direction));
    else
        turnChanged({});

    // A person played this turn before handing the side over. The computer would bar the way back.
    if (isSameMatch && direction == Direction::Backward && wouldPlayOnAtOnce())
        undoStack().passOver();
}

bool MatchModel::wouldPlayOnAtOnce() const
{
    const bool needsDiceTyped = m_hasRealDice && game().phase == Phase::ToRoll;
    return (awaiting() == Awaiting::Computer && !needsDiceTyped) || chore();
}

void MatchModel::advance(MatchState next, const QString& name, int throwsUsed)
{
    assert(!shownEvent());
    markAsWork();
    const std::vector<Choice> choices = choicesOnReaching(next.game());
    Moment reached{std::move(next), moment().sitting, moment().throwCount + throwsUsed, choices};
    if (m_isActingByItself)
        m_history.amend(std::move(reached), name);
    else
        m_history.commit(std::move(reached), name);
}

std::vector<Choice> MatchModel::choicesOnReaching(const Game& next) const
{
    const Game& now = state().game();
    const std::vector<Choice>& last = moment().choices;
    if (m_isActingByItself || seats()[now.toAct()] != person)
        return last;
    // A step ends what is left of an earlier turn.
    if (next == now)
        return std::ranges::any_of(last, &Choice::isPlay) ? std::vector<Choice>() : last;
    if (now.phase == Phase::Doubled)
        return {{now, next.victory ? CubeDeed::Dropped : CubeDeed::Taken}};
    if (next.phase == Phase::Doubled)
        return {{now, CubeDeed::Doubled}};
    if (next.roll && !now.whyNoDouble())
        return {{now, CubeDeed::Kept}};
    // Against the computer a turn is ended too quickly to read a remark.
    return now.roll && lonePerson(seats()) ? openChoices() : std::vector<Choice>();
}

std::vector<Choice> MatchModel::openChoices() const
{
    std::vector<Choice> choices = BoardModel::openChoices();
    if (!shownEvent())
        choices.insert(choices.end(), moment().choices.begin(), moment().choices.end());
    return choices;
}

void MatchModel::begin(const PerSide<QString>& names, const Terms& terms, const Seats& seats)
{
    emit aboutToBeReplaced();
    Moment first{MatchState::begin(GameWording(names).names(), terms)};
    first.sitting->seats = seats;
    m_history.commit(std::move(first), tr("New Match"));
}

void MatchModel::beginAt(const PerSide<QString>& names, const Game& game, const Seats& seats)
{
    emit aboutToBeReplaced();
    Moment first{MatchState::beginAt(GameWording(names).names(), game)};
    first.sitting->seats = seats;
    m_history.commit(std::move(first), tr("Play It Out"));
}

void MatchModel::open(Match match)
{
    emit aboutToBeReplaced();
    Moment opened{MatchState(std::move(match))};
    opened.sitting->token = {};
    m_history.commit(std::move(opened), tr("Open Match"));
    if (const auto problem = nextProblem())
        showEvent(problem);
    else if (game().matchWinner())
        showEvent(0);
}

void MatchModel::resume(Match match, const Seats& seats, std::vector<Throw> throwsAhead, QUuid token)
{
    emit aboutToBeReplaced();
    Moment last{MatchState(std::move(match))};
    *last.sitting = {seats, Throws(std::move(throwsAhead)), false, token};
    m_history.commit(std::move(last), tr("Bring Back"));
}

void MatchModel::replay(const Steps& steps)
{
    for (const Step step : steps)
        commit({step});
}

void MatchModel::noteSaved(const Match& saved)
{
    const bool isAsSaved = saved.events.size() == state().events().size() && saved.game == state().game();
    if (isAsSaved && !saved.goesOn())
        moment().sitting->isWork = false;
}

void MatchModel::setSeat(Side side, Seat seat)
{
    moment().sitting->seats[side] = seat;
    rearrange();
}

Seat MatchModel::opponentSeat() const
{
    const auto side = lonePerson(seats());
    return side ? seats()[opponent(*side)] : person;
}

void MatchModel::setShortcuts(Shortcuts shortcuts)
{
    m_shortcuts = shortcuts;
    rearrange();
}

void MatchModel::setRealDice(bool areReal)
{
    m_hasRealDice = areReal;
    rearrange();
}

void MatchModel::rearrange()
{
    m_hasComputerAskedForDice = false;
    putDown();
    emit arrangementChanged();
}

void MatchModel::showEvent(std::optional<int> event)
{
    turnChanged(m_cursor.moveTo(event, state()));
}

bool MatchModel::awaitsRoll() const
{
    return awaiting() == Awaiting::Roll || awaiting() == Awaiting::ComputersDice;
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
    takeThrow(moment().sitting->throws.after(moment().throwCount, m_dice), 1);
}

Result<void> MatchModel::typeDice(const QString& text)
{
    const auto dice = Notation::readDice(Scanner(text));
    if (!dice)
        return errorOf(dice);
    if (awaitsRoll())
        takeThrow({*dice}, 0);
    return {};
}

void MatchModel::takeThrow(Throw dice, int throwsUsed)
{
    const bool isOpening = game().phase == Phase::Opening;
    advance(state().rolled(dice), tr("Roll"), throwsUsed);
    if (isOpening)
        setVerdict(MatchPrompt(*this).opening(dice));
    if (awaiting() == Awaiting::Play && turn().isComplete())
        emit rolledInVain();
}

void MatchModel::commit(const Steps& steps)
{
    advance(state().stepped(steps), Notation::write(steps));
}

// In a match nobody is asking whether the move is valid.
Message MatchModel::approval(Message /*valid*/) const
{
    return prompt();
}

void MatchModel::endTurn()
{
    if (isObstructed())
        return;
    if (const auto finished = judge(turn(), {}, Extent::Whole))
        finishTurn();
    else
        reject({}, finished.error());
}

void MatchModel::finishTurn()
{
    const bool isPersonsPass = awaiting() == Awaiting::Play && turn().steps().empty();
    const Message why = prompt();
    advance(state().turnEnded(), tr("End Turn"));
    if (isPersonsPass)
        setVerdict(MatchPrompt(*this).afterPass(why));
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
    if (awaiting() == Awaiting::AnswerToDouble)
        agree();
    else if (const auto refusal = MatchPrompt(*this).noDouble())
        setVerdict(*refusal);
    else
        advance(state().doubled(), tr("Double"));
}

void MatchModel::act(CubeDeed deed)
{
    if (deed == CubeDeed::Kept)
        roll();
    else if (deed == CubeDeed::Dropped)
        decline();
    else
        pressCube();
}

bool MatchModel::mayResign() const
{
    if (awaiting() == Awaiting::Roll)
        return game().phase != Phase::Opening;
    return awaiting() == Awaiting::Play;
}

void MatchModel::offerResignation(Margin margin)
{
    if (mayResign())
        advance(state().offering(margin), tr("Resign"));
}

bool MatchModel::awaitsAnswer() const
{
    return awaiting() == Awaiting::AnswerToDouble || awaiting() == Awaiting::AnswerToResignation;
}

void MatchModel::agree()
{
    if (awaitsAnswer())
        commitAgreement();
}

void MatchModel::decline()
{
    if (awaitsAnswer())
        commitRefusal();
}

void MatchModel::commitAgreement()
{
    if (game().resignation)
        advance(state().agreed(), tr("Accept"));
    else
        advance(state().agreed(), tr("Take"));
}

void MatchModel::commitRefusal()
{
    if (!game().resignation) {
        advance(state().declined(), tr("Drop"));
        return;
    }
    const Side refuser = game().toAct();
    advance(state().declined(), tr("Play On"));
    setVerdict(MatchPrompt(*this).playingOn(refuser));
}

void MatchModel::nextGame()
{
    if (awaiting() == Awaiting::NextGame)
        advance(state().nextGame(), tr("Next Game"));
}

std::optional<Decision> MatchModel::chore() const
{
    const bool isPersonsTurn =
        awaiting() == Awaiting::Play || (awaiting() == Awaiting::Roll && !m_hasRealDice);
    return isPersonsTurn ? choreIn(state(), shortcuts()) : std::nullopt;
}

void MatchModel::carryOut(const Decision& decision)
{
    if (awaiting() != Awaiting::Computer && !chore())
        return;
    const QScopedValueRollback byItself(m_isActingByItself, true);
    switch (decision.kind) {
    case Decision::Kind::Roll:
        m_hasComputerAskedForDice = m_hasRealDice;
        if (m_hasRealDice)
            putDown();
        else
            throwDice();
        break;
    case Decision::Kind::Double: advance(state().doubled(), tr("Double")); break;
    case Decision::Kind::Resign: advance(state().offering(decision.margin), tr("Resign")); break;
    case Decision::Kind::Agree: commitAgreement(); break;
    case Decision::Kind::Decline: commitRefusal(); break;
    case Decision::Kind::Play: playNextStep(decision.steps); break;
    }
}

void MatchModel::playNextStep(const Steps& play)
{
    // A person may have begun this turn before handing it over.
    const Steps made = turn().steps();
    const auto [strayed, next] = std::ranges::mismatch(made, play);
    if (strayed != made.end())
        restartTurn();
    else if (next != play.end())
        commit({*next});
    else
        finishTurn();
}

} // namespace parlour::backgammon
