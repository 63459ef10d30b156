#include "model/backgammon/record/Replay.h"

#include "model/backgammon/record/Checks.h"
#include "model/backgammon/record/Sides.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/rules/Plays.h"

#include <bit>

namespace parlour::backgammon {
namespace {

using Kind = Event::Kind;
/// Keeps sums of absurd scores from overflowing.
constexpr int largestScore = 1'000'000;

template <typename Wanted, typename Variant>
bool is(const Variant& variant)
{
    return std::holds_alternative<Wanted>(variant);
}

void addLine(QString& text, const QString& line)
{
    if (!text.isEmpty() && !line.isEmpty())
        text += u'\n';
    text += line;
}

bool isLoneRoll(const Action& action)
{
    const auto* play = std::get_if<action::Play>(&action.what);
    return play && is<action::Play::Missing>(play->made);
}

} // namespace

void Replay::take(const Action& action)
{
    if (const auto* head = std::get_if<action::NewMatch>(&action.what)) {
        assert(m_audit.games == 0);
        m_audit.match.names = head->names;
        m_audit.match.tags = head->tags;
    } else if (const auto* start = std::get_if<action::NewGame>(&action.what)) {
        beginGame(*start, action.line);
        keepComment(action);
    } else if (m_audit.games > 0) {
        takeInGame(action);
    }
}

Audit Replay::finish() &&
{
    settleBareRoll(Sequel::FileEnds);
    settleWin(std::nullopt);
    m_audit.match.isPositionUnknown = m_isPositionUnknown && !game().victory;
    checkAwarded();
    return std::move(m_audit);
}

void Replay::add(Kind kind, Side side, Steps steps, int value)
{
    m_audit.match.events.append(
        {.kind = kind, .side = side, .game = game(), .steps = std::move(steps), .value = value});
}

void Replay::addAsWritten(const Action& action)
{
    add(Kind::Other, action.side.value_or(Side::White));
    lastEvent().written = action.written;
    lastEvent().isSideUnknown = !action.side;
}

void Replay::keepComment(const Action& action)
{
    addLine(lastEvent().comment, action.comment);
}

void Replay::report(qint64 line, Fault fault, bool losesPosition)
{
    static const auto unlisted = std::make_shared<const Problem>(Problem{fault::Unlisted{}});
    assert(m_audit.games > 0);
    ++m_audit.problemCount;
    std::shared_ptr<const Problem> mark = unlisted;
    if (m_audit.problems.size() < Audit::maxProblemsKept) {
        const int turn = m_audit.match.events.size() - 1 - m_startEvent;
        m_audit.problems.push_back({std::move(fault), m_audit.games, line, turn, losesPosition});
        mark = std::make_shared<const Problem>(m_audit.problems.back());
    }
    if (!lastEvent().problem) {
        lastEvent().problem = mark;
        m_audit.match.flawed << m_audit.match.events.size() - 1;
    }
}

void Replay::reportIllegal(const Action& action, Fault fault)
{
    ++m_audit.illegalPlays;
    lastEvent().written = action.written;
    report(action.line, std::move(fault), m_isPositionUnknown);
}

void Replay::loseTrack(const Action& action, Fault fault)
{
    m_isPositionUnknown = true;
    addAsWritten(action);
    reportIllegal(action, std::move(fault));
}

void Replay::loseGame(const Action& action, const QString& cause)
{
    if (!std::exchange(m_isPositionUnknown, true))
        report(action.line, fault::Unfollowable{cause}, true);
}

void Replay::loseColumns(const Action& action)
{
    assert(!action.side);
    const bool isWin = action.is<action::Win>();
    m_isPositionUnknown = true;
    addAsWritten(action);
    report(action.line, fault::ColumnsLost{action.written, isWin}, !isWin);
}

void Replay::beginGame(const action::NewGame& start, qint64 line)
{
    settleBareRoll(Sequel::GameEnds);
    settleWin(start.score);
    checkAwarded();

    const bool isFirst = m_audit.games == 0;
    const bool isScoreKnown = !isFirst && !lastEvent().problem && game().victory;
    const PerSide<int> due = game().finalScore();
    PerSide<int> given = start.score.value_or(due);
    for (const Side side : bothSides)
        given[side] = std::min(given[side], largestScore);

    if (isFirst) {
        game() = Game::first(start.terms, given);
        game().isCrawford = start.isCrawford;
    } else {
        game().terms = start.terms;
        game() = game().next(given);
    }
    m_isPositionUnknown = false;
    m_isTurnOpen = false;
    m_isAwarded = false;
    m_isResigned = false;
    m_beaverer.reset();
    m_startEvent = m_audit.match.events.size();
    ++m_audit.games;
    add(Kind::Start, Side::White, {}, m_audit.games);

    if (isScoreKnown && given != due)
        report(line, fault::WrongScore{given, due});
    else if (game().isAfterMatch())
        report(line, fault::GameAfterMatch{});
}

void Replay::takeInGame(const Action& action)
{
    m_lastLine = action.line;
    if (action.is<action::Remark>()) {
        addLine(m_bareRoll ? m_bareRoll->comment : lastEvent().comment, action.comment);
        return;
    }
    if (action.is<action::Stray>()) {
        report(action.line, fault::StrayText{action.written});
        keepComment(action);
        return;
    }
    if (action.is<action::Resign>()) {
        // Its side is not to be trusted, and the win that follows says it all.
        settleBareRoll(Sequel::GameEnds);
        m_isResigned = true;
        keepComment(action);
        return;
    }

    settleBareRoll(action.is<action::Win>() ? Sequel::GameEnds : Sequel::MorePlays);
    settleWin(std::nullopt);
    if (const auto* setUp = std::get_if<action::SetUp>(&action.what))
        takeSetUp(action, *setUp);
    else if (const auto* unfollowable = std::get_if<action::Unfollowable>(&action.what))
        loseGame(action, unfollowable->cause);
    else if (action.is<action::Win>())
        takeWin(action);
    else
        takeInPlay(action);
    if (!m_bareRoll && !m_unplacedWin)
        keepComment(action);
}

void Replay::takeSetUp(const Action& action, const action::SetUp& setUp)
{
    if (game().phase == Phase::Over || m_isAwarded) {
        report(action.line, fault::PlayAfterGame{});
        return;
    }
    if (m_isPositionUnknown && !setUp.position)
        return;

    const bool wasTurnOpen = m_isTurnOpen || game().phase == Phase::Opening;
    m_isTurnOpen = !setUp.onRoll && (wasTurnOpen || setUp.position);
    m_isPositionUnknown = false;
    game() = game().withRoll(setUp.onRoll.value_or(game().side), std::nullopt);
    game().position = setUp.position.value_or(game().position);
    game().cube = {setUp.cubeValue.value_or(game().cube.value), setUp.cubeOwner.value_or(game().cube.owner)};
    if (lastEvent().kind != Kind::SetUp)
        add(Kind::SetUp, Side::White);
    lastEvent().game = game();
}

void Replay::takeInPlay(Action action)
{
    if (m_isPositionUnknown) {
        addAsWritten(action);
        return;
    }
    if (game().phase == Phase::Over) {
        // Some programs roll once more for the loser.
        if (!isLoneRoll(action)) {
            addAsWritten(action);
            report(action.line, fault::PlayAfterGame{});
        }
        return;
    }

    if (!action.side)
        action.side = actorFor(action);
    if (!action.side) {
        loseColumns(action);
        return;
    }
    if (std::exchange(m_isTurnOpen, false)) {
        game().side = *action.side;
        lastEvent().game = game();
    }

    const auto beaverer = std::exchange(m_beaverer, std::nullopt);
    if (const auto* play = std::get_if<action::Play>(&action.what))
        takeRoll(action, *play);
    else if (const auto* unreadable = std::get_if<action::UnreadableRoll>(&action.what))
        loseTrack(action, fault::UnreadableRoll{unreadable->cause});
    else if (const auto* offer = std::get_if<action::Double>(&action.what))
        takeDouble(action, offer->value);
    else if (const auto* beaver = std::get_if<action::Beaver>(&action.what))
        takeBeaver(action, beaver->value, beaverer.has_value());
    else if (beaverer)
        takeAnswerToBeaver(action, *beaverer);
    else
        takeAnswer(action);
}

std::optional<Side> Replay::actorFor(const Action& action)
{
    const bool isAnswer =
        action.is<action::Take>() || action.is<action::Drop>() || action.is<action::Beaver>();
    if (m_beaverer && isAnswer)
        return opponent(*m_beaverer);
    return actorOf(game(), action, m_isTurnOpen);
}

void Replay::takeRoll(const Action& action, const action::Play& play)
{
    const Game before = game();
    const bool isOpening = before.phase == Phase::Opening;
    if (before.phase == Phase::Doubled)
        game() = game().taken();
    game() = game().withRoll(*action.side, play.roll);

    const auto* moves = std::get_if<action::Play::Moves>(&play.made);
    if (moves && (!moves->empty() || game().turn().isComplete()))
        takeMoves(action, *moves);
    else if (const auto* leap = std::get_if<action::Play::Leap>(&play.made))
        takeLeap(action, *leap, isOpening);
    else if (const auto* unreadable = std::get_if<action::Play::Unreadable>(&play.made))
        loseTrack(action, fault::UnreadablePlay{unreadable->cause});
    else
        m_bareRoll = action;

    if (!isInTurn(before, *action.side))
        report(action.line, fault::RollOutOfTurn{*action.side, before});
    else if (isOpening && play.roll.isDouble())
        report(action.line, fault::OpeningDouble{});
}

void Replay::takeMoves(const Action& action, const action::Play::Moves& moves)
{
    assert(game().roll);
    const Turn turn = game().turn();
    const auto legal = judge(turn, moves, Extent::Whole);
    if (legal) {
        add(Kind::Play, *action.side, *legal);
        game() = game().played(*legal);
        return;
    }

    fault::IllegalPlay fault{turn, moves, legal.error()};
    if (const auto steps = asWritten(turn.position(), turn.side(), moves)) {
        add(Kind::Play, *action.side, *steps);
        game() = game().played(*steps);
        reportIllegal(action, std::move(fault));
    } else {
        loseTrack(action, std::move(fault));
    }
}

void Replay::takeLeap(const Action& action, const action::Play::Leap& leap, bool isOpening)
{
    if (!leap.to) {
        loseTrack(action, fault::MarkedIllegal{*action.side});
        return;
    }
    addAsWritten(action);
    game() = game().withRoll(opponent(*action.side), std::nullopt);
    game().position = *leap.to;
    // In a game's first cell it is how some sites give another start, such as Nackgammon's.
    if (!isOpening)
        reportIllegal(action, fault::MarkedIllegal{*action.side});
}

void Replay::settleBareRoll(Sequel sequel)
{
    if (!m_bareRoll)
        return;
    const Action action = *m_bareRoll;
    m_bareRoll.reset();
    if (sequel != Sequel::FileEnds)
        takeBareRoll(action, sequel);
    keepComment(action);
}

void Replay::takeBareRoll(const Action& action, Sequel sequel)
{
    const auto& [roll, made] = std::get<action::Play>(action.what);
    const auto plays = legalPlays(game().position, *action.side, roll);
    if (!plays.empty() && sequel == Sequel::GameEnds) {
        add(Kind::Unplayed, *action.side);
    } else if (plays.size() == 1 && !is<action::Play::Moves>(made)) {
        const auto steps = plays.front().steps();
        add(Kind::Play, *action.side, {steps.begin(), steps.end()});
        lastEvent().isFilledIn = true;
        ++m_audit.filledIn;
        game() = game().played(steps);
    } else if (!plays.empty() && is<action::Play::Unrecorded>(made)) {
        m_isPositionUnknown = true;
        addAsWritten(action);
        report(action.line, fault::UnrecordedPlay{});
    } else {
        takeMoves(action, {});
    }
}

void Replay::takeDouble(const Action& action, std::optional<int> value)
{
    const int offered = value.value_or(2 * game().cube.value);
    const auto fault = faultOfDouble(game(), *action.side, offered);
    game() = game().withRoll(*action.side, std::nullopt);
    add(Kind::Double, *action.side, {}, offered);
    game() = game().doubled();
    if (fault)
        report(action.line, *fault);
}

void Replay::takeBeaver(const Action& action, std::optional<int> value, bool followsBeaver)
{
    addAsWritten(action);
    if (game().phase != Phase::Doubled && !followsBeaver) {
        report(action.line, fault::NoDoubleToAnswer{*action.side});
        return;
    }
    // A beaver takes the double first. A raccoon follows a beaver, and leaves the cube with its owner.
    const int due = (game().phase == Phase::Doubled ? 4 : 2) * game().cube.value;
    const int offered = std::clamp(value.value_or(due), 1, Cube::largest);
    if (value && value != due)
        report(action.line, fault::WrongCubeValue{*action.side, due / 2, *value});
    game() = game().withRoll(game().side, std::nullopt);
    game().cube = {static_cast<int>(std::bit_floor(static_cast<unsigned>(offered))), opponent(game().side)};
    m_beaverer = action.side;
}

void Replay::takeAnswerToBeaver(const Action& action, Side beaverer)
{
    addAsWritten(action);
    if (action.is<action::Drop>()) {
        game().cube.value = std::max(1, game().cube.value / 2);
        game() = game().withRoll(beaverer, std::nullopt).dropped();
    }
}

void Replay::takeAnswer(const Action& action)
{
    assert(action.is<action::Take>() || action.is<action::Drop>());
    if (game().phase != Phase::Doubled) {
        addAsWritten(action);
        report(action.line, fault::NoDoubleToAnswer{*action.side});
        return;
    }
    const Side answerer = game().toAct();
    if (action.is<action::Take>()) {
        add(Kind::Take, answerer);
        game() = game().taken();
    } else {
        add(Kind::Drop, answerer);
        game() = game().dropped();
    }
    if (*action.side != answerer)
        report(action.line, fault::OwnDoubleAnswered{});
}

void Replay::takeWin(const Action& action)
{
    if (std::exchange(m_isAwarded, true))
        report(action.line, fault::AwardedTwice{});
    else if (action.side)
        award(action, *action.side);
    else if (game().victory)
        award(action, game().victory->winner);
    else
        m_unplacedWin = action;
}

void Replay::settleWin(std::optional<PerSide<int>> nextScore)
{
    const auto action = std::exchange(m_unplacedWin, std::nullopt);
    if (!action)
        return;
    if (const auto winner = winnerOf(game(), std::get<action::Win>(action->what), nextScore))
        award(*action, *winner);
    else
        loseColumns(*action);
    keepComment(*action);
}

void Replay::award(const Action& action, Side winner)
{
    const std::optional<int> written = std::get<action::Win>(action.what).points;
    const bool isEndedByRules = game().victory.has_value();
    const bool isWrongSide = isEndedByRules && game().victory->winner != winner;
    if (!isEndedByRules || isWrongSide) {
        const int multiple = std::clamp(written.value_or(1) / game().cube.value, 1, 3);
        game() = game().resigned(opponent(winner), static_cast<Margin>(multiple));
    }
    const int due = game().victory->points;
    const int points = written.value_or(due);
    const bool isPossible = m_isPositionUnknown || isPossibleAward(game(), points);

    m_audit.awarded[winner] += points;
    game().victory->points = std::min(points, 3 * Cube::largest);
    add(Kind::Win, winner, {}, points);
    if (isWrongSide)
        report(action.line, fault::WrongWinner{winner});
    else if (!isPossible && isEndedByRules)
        report(action.line, fault::WrongPoints{points, due});
    else if (!isPossible)
        report(action.line, fault::ImpossiblePoints{points, game().cube.value});
}

void Replay::checkAwarded()
{
    if (m_isAwarded || (!game().victory && !m_isResigned))
        return;
    if (game().victory)
        add(Kind::Win, game().victory->winner, {}, game().victory->points);
    report(m_lastLine, fault::NotAwarded{});
}

} // namespace parlour::backgammon
