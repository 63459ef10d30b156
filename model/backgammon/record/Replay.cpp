#include "model/backgammon/record/Replay.h"

#include "model/backgammon/record/Checks.h"
#include "model/backgammon/rules/Judge.h"

#include <bit>

namespace parlour::backgammon {
namespace {

using Kind = Event::Kind;
/// Keeps sums of absurd scores from overflowing.
constexpr int largestScore = 1'000'000;
constexpr int mostTags = 100;

template <typename Wanted, typename Variant>
bool is(const Variant& variant)
{
    return std::holds_alternative<Wanted>(variant);
}

bool isLoneRoll(const Action& action)
{
    const auto* play = std::get_if<action::Play>(&action.what);
    return play && is<action::Play::Missing>(play->made);
}

} // namespace

void Replay::take(const Action& action)
{
    Match& match = m_audit.match;
    if (const auto* start = std::get_if<action::NewGame>(&action.what)) {
        beginGame(*start, action.line);
    } else if (const auto* players = std::get_if<action::Players>(&action.what)) {
        if (m_audit.games == 0)
            match.names = players->names;
    } else if (is<action::Tag>(action.what)) {
        if (m_audit.games == 0 && match.tags.size() < mostTags)
            match.tags << action.written;
    } else if (m_audit.games > 0) {
        takeInGame(action);
    }
}

Audit Replay::finish() &&
{
    settleBareRoll(Sequel::FileEnds);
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
    add(Kind::Other, action.side);
    lastEvent().written = action.written;
}

void Replay::report(qint64 line, Fault fault, bool losesPosition)
{
    static const auto unlisted = std::make_shared<const Problem>(Problem{fault::Unlisted{}});
    assert(m_audit.games > 0);
    ++m_audit.problemCount;
    std::shared_ptr<const Problem> mark = unlisted;
    if (m_audit.problems.size() < Audit::maxProblemsKept) {
        m_audit.problems.push_back({std::move(fault), m_audit.games, line, losesPosition});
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

void Replay::beginGame(const action::NewGame& start, qint64 line)
{
    settleBareRoll(Sequel::GameEnds);
    checkAwarded();

    const bool isFirst = start.beginsMatch || m_audit.games == 0;
    const bool isScoreKnown = !isFirst && !lastEvent().problem && game().victory;
    PerSide<int> due;
    if (!isFirst)
        due = game().finalScore();
    PerSide<int> given = start.score.value_or(due);
    for (const Side side : bothSides)
        given[side] = std::min(given[side], largestScore);

    if (isFirst) {
        game() = Game{.terms = start.terms, .score = given};
    } else {
        game().terms = start.terms;
        game() = game().next(given);
    }
    m_isPositionUnknown = false;
    m_isAwarded = false;
    m_isResigned = false;
    ++m_audit.games;
    add(Kind::Start, Side::White, {}, m_audit.games);

    if (isScoreKnown && given != due)
        report(line, fault::WrongScore{given, due});
    else if (start.terms.length && std::ranges::max(given) >= *start.terms.length)
        report(line, fault::GameAfterMatch{});
}

void Replay::takeInGame(const Action& action)
{
    m_lastLine = action.line;
    if (is<action::Stray>(action.what)) {
        report(action.line, fault::StrayText{action.written});
    } else if (const auto* win = std::get_if<action::Win>(&action.what)) {
        settleBareRoll(Sequel::GameEnds);
        takeWin(action, win->points);
    } else if (is<action::Resign>(action.what)) {
        // Its side is not to be trusted, and the win that follows says it all.
        settleBareRoll(Sequel::GameEnds);
        m_isResigned = true;
    } else {
        settleBareRoll(Sequel::MorePlays);
        takeInPlay(action);
    }
}

void Replay::takeInPlay(const Action& action)
{
    if (m_isPositionUnknown) {
        addAsWritten(action);
    } else if (game().phase == Phase::Over) {
        // Some programs roll once more for the loser.
        if (!isLoneRoll(action)) {
            addAsWritten(action);
            report(action.line, fault::PlayAfterGame{});
        }
    } else if (const auto* play = std::get_if<action::Play>(&action.what)) {
        takeRoll(action, *play);
    } else if (const auto* unreadable = std::get_if<action::UnreadableRoll>(&action.what)) {
        loseTrack(action, fault::UnreadableRoll{unreadable->cause});
    } else if (const auto* offer = std::get_if<action::Double>(&action.what)) {
        takeDouble(action, offer->value);
    } else if (const auto* beaver = std::get_if<action::Beaver>(&action.what)) {
        takeBeaver(action, beaver->value);
    } else {
        takeAnswer(action);
    }
}

void Replay::takeRoll(const Action& action, const action::Play& play)
{
    const Game before = game();
    const bool isOpening = before.phase == Phase::Opening;
    if (before.phase == Phase::Doubled)
        game() = game().taken();
    game() = game().withRoll(action.side, play.roll);

    const auto* moves = std::get_if<action::Play::Moves>(&play.made);
    if (moves && (!moves->empty() || game().turn().isComplete()))
        takeMoves(action, *moves);
    else if (const auto* leap = std::get_if<action::Play::Leap>(&play.made))
        takeLeap(action, *leap, isOpening);
    else if (const auto* unreadable = std::get_if<action::Play::Unreadable>(&play.made))
        loseTrack(action, fault::UnreadablePlay{unreadable->cause});
    else
        m_bareRoll = action;

    if (!isInTurn(before, action.side))
        report(action.line, fault::RollOutOfTurn{action.side, before});
    else if (isOpening && play.roll.isDouble())
        report(action.line, fault::OpeningDouble{});
}

void Replay::takeMoves(const Action& action, const action::Play::Moves& moves)
{
    assert(game().roll);
    const Turn turn = game().turn();
    const auto legal = judge(turn, moves, Extent::Whole);
    if (legal) {
        add(Kind::Play, action.side, *legal);
        game() = game().played(*legal);
        return;
    }

    fault::IllegalPlay fault{turn, moves, legal.error()};
    if (const auto steps = asWritten(turn.position(), turn.side(), moves)) {
        add(Kind::Play, action.side, *steps);
        game() = game().played(*steps);
        reportIllegal(action, std::move(fault));
    } else {
        loseTrack(action, std::move(fault));
    }
}

void Replay::takeLeap(const Action& action, const action::Play::Leap& leap, bool isOpening)
{
    if (!leap.to) {
        loseTrack(action, fault::MarkedIllegal{action.side});
        return;
    }
    addAsWritten(action);
    game() = game().withRoll(opponent(action.side), std::nullopt);
    game().position = *leap.to;
    // In a game's first cell it is how some sites give another start, such as Nackgammon's.
    if (!isOpening)
        reportIllegal(action, fault::MarkedIllegal{action.side});
}

void Replay::settleBareRoll(Sequel sequel)
{
    if (!m_bareRoll)
        return;
    const Action action = *m_bareRoll;
    m_bareRoll.reset();
    if (sequel == Sequel::FileEnds)
        return;

    const bool couldMove = !game().turn().isComplete();
    const bool isUnrecorded = is<action::Play::Unrecorded>(std::get<action::Play>(action.what).made);
    if (couldMove && sequel == Sequel::GameEnds) {
        add(Kind::Unplayed, action.side);
    } else if (couldMove && isUnrecorded) {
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
    const auto fault = faultOfDouble(game(), action.side, offered);
    game() = game().withRoll(action.side, std::nullopt);
    add(Kind::Double, action.side, {}, offered);
    game() = game().doubled();
    if (fault)
        report(action.line, *fault);
}

void Replay::takeBeaver(const Action& action, std::optional<int> value)
{
    const int offered = std::clamp(value.value_or(2 * game().cube.value), 1, Cube::largest);
    addAsWritten(action);
    game() = game().withRoll(game().side, std::nullopt);
    game().cube.value = static_cast<int>(std::bit_floor(static_cast<unsigned>(offered)));
    game().cube.owner = action.side;
}

void Replay::takeAnswer(const Action& action)
{
    assert(is<action::Take>(action.what) || is<action::Drop>(action.what));
    if (game().phase != Phase::Doubled) {
        const bool followsBeaver = lastEvent().kind == Kind::Other;
        addAsWritten(action);
        if (!followsBeaver)
            report(action.line, fault::NoDoubleToAnswer{action.side});
        return;
    }

    const Side answerer = game().toAct();
    if (is<action::Take>(action.what)) {
        add(Kind::Take, answerer);
        game() = game().taken();
    } else {
        add(Kind::Drop, answerer);
        game() = game().dropped();
    }
    if (action.side != answerer)
        report(action.line, fault::OwnDoubleAnswered{});
}

void Replay::takeWin(const Action& action, std::optional<int> written)
{
    if (m_isAwarded) {
        report(action.line, fault::AwardedTwice{});
        return;
    }
    m_isAwarded = true;

    const bool isEndedByRules = game().victory.has_value();
    const bool isWrongSide = isEndedByRules && game().victory->winner != action.side;
    if (!isEndedByRules || isWrongSide) {
        const int multiple = std::clamp(written.value_or(1) / game().cube.value, 1, 3);
        game() = game().resigned(opponent(action.side), static_cast<Margin>(multiple));
    }
    const int due = game().victory->points;
    const int points = written.value_or(due);
    const bool isPossible = m_isPositionUnknown || isPossibleAward(game(), points);

    m_audit.awarded[action.side] += points;
    game().victory->points = std::min(points, 3 * Cube::largest);
    add(Kind::Win, action.side, {}, points);
    if (isWrongSide)
        report(action.line, fault::WrongWinner{action.side});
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
