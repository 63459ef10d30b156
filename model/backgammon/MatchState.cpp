#include "model/backgammon/MatchState.h"

#include "model/common/Background.h"

namespace parlour::backgammon {
namespace {

// Freeing a very long match takes longer than a frame.
void release(const Match* match)
{
    constexpr int freedAtOnce = 10'000;
    if (match->events.size() <= freedAtOnce) {
        delete match;
        return;
    }
    static QThreadPool pool;
    startInBackground(pool, [match] { delete match; });
}

} // namespace

MatchState::MatchState(Match match)
    : m_opened(new Match(match), &release), m_match(std::move(match)), m_turn(m_match.game.turn())
{}

MatchState MatchState::begin(const PerSide<QString>& names, const Terms& terms)
{
    const MatchState empty(Match{.names = names, .game = Game::first(terms)});
    return empty.withEvent(Event::Kind::Start, Side::White, 1);
}

MatchState MatchState::beginAt(const PerSide<QString>& names, const Game& game)
{
    Game first = Game::first(game.terms, game.score);
    first.isCrawford = game.isCrawford;
    const MatchState setUp = MatchState(Match{.names = names, .game = first})
                                 .withEvent(Event::Kind::Start, Side::White, 1)
                                 .withGame(game.withRoll(game.side, std::nullopt))
                                 .withEvent(Event::Kind::SetUp, game.side);
    if (game.phase == Phase::Doubled && !setUp.game().whyNoDouble())
        return setUp.doubled();
    return setUp.withGame(game.withRoll(game.side, game.roll));
}

MatchState MatchState::rolled(PerSide<Die> dice) const
{
    if (game().phase == Phase::Opening)
        return withGame(game().opened(dice));
    assert(game().phase == Phase::ToRoll);
    return withGame(game().withRoll(game().side, Roll(dice[Side::White], dice[Side::Red])));
}

MatchState MatchState::stepped(const Steps& steps) const
{
    assert(game().phase == Phase::Moving);
    MatchState next = *this;
    next.m_turn = m_turn.after(steps);
    next.m_arrival = {.before = m_turn.position(), .side = m_turn.side(), .steps = steps};
    return next;
}

MatchState MatchState::turnEnded() const
{
    assert(m_turn.isComplete());
    return withEvent(Event::Kind::Play, game().side).withGame(game().played(m_turn.steps()));
}

MatchState MatchState::doubled() const
{
    assert(!game().whyNoDouble());
    return withEvent(Event::Kind::Double, game().side, 2 * game().cube.value).withGame(game().doubled());
}

MatchState MatchState::offering(Margin resignation) const
{
    assert(game().phase == Phase::ToRoll || game().phase == Phase::Moving);
    return withGame(game().offering(resignation));
}

MatchState MatchState::agreed() const
{
    const Game& now = game();
    if (!now.resignation) {
        assert(now.phase == Phase::Doubled);
        return withEvent(Event::Kind::Take, now.toAct()).withGame(now.taken());
    }
    MatchState last = *this;
    if (now.roll)
        last = withGame(now.offering(std::nullopt)).withEvent(Event::Kind::Unplayed, now.side);
    return last.withGame(now.resigned(now.side, *now.resignation));
}

MatchState MatchState::declined() const
{
    const Game& now = game();
    if (now.resignation) {
        MatchState next = withGame(now.offering(std::nullopt));
        next.m_isToBePlayedOut = true;
        return next;
    }
    assert(now.phase == Phase::Doubled);
    return withEvent(Event::Kind::Drop, now.toAct()).withGame(now.dropped());
}

MatchState MatchState::nextGame() const
{
    assert(game().victory && !game().matchWinner());
    int start = events().size() - 1;
    while (events()[start].kind != Event::Kind::Start)
        --start;
    return withGame(game().next()).withEvent(Event::Kind::Start, Side::White, events()[start].value + 1);
}

MatchState MatchState::withGame(const Game& next) const
{
    MatchState state = *this;
    state.m_match.game = next;
    state.m_turn = next.turn();
    state.m_arrival = {};
    if (!next.victory)
        return state;
    state.m_isToBePlayedOut = false;
    return state.withEvent(Event::Kind::Win, next.victory->winner, next.victory->points);
}

MatchState MatchState::withEvent(Event::Kind kind, Side side, int value) const
{
    Event event{.kind = kind, .side = side, .game = game(), .value = value};
    if (kind == Event::Kind::Play)
        event.steps = m_turn.steps();
    MatchState next = *this;
    next.m_match.events.append(std::move(event));
    return next;
}

} // namespace parlour::backgammon
