#include "model/backgammon/MatchState.h"

#include "model/common/Background.h"

namespace parlour::backgammon {

MatchState::MatchState(Match match)
    : m_shared(new Shared{std::move(match)}, &release),
      m_eventCount(m_shared->match.events.size()),
      m_game(m_shared->match.game),
      m_turn(m_game.turn())
{}

// Freeing a very long match takes longer than a frame.
void MatchState::release(const Shared* shared)
{
    constexpr int freedAtOnce = 10'000;
    if (shared->match.events.size() <= freedAtOnce) {
        delete shared;
        return;
    }
    static QThreadPool pool;
    startInBackground(pool, [shared] { delete shared; });
}

MatchState MatchState::begin(const PerSide<QString>& names, const Terms& terms)
{
    return MatchState(Match{.names = names, .game = {.terms = terms}})
        .withEvent(Event::Kind::Start, Side::White, 1);
}

Match MatchState::match() const
{
    Match match = m_shared->match;
    match.events.truncate(m_eventCount);
    match.game = m_game;
    return match;
}

std::pair<MatchState, MatchState::Throw> MatchState::thrown(const DiceSource& dice) const
{
    auto& throws = m_shared->throws;
    if (m_throwCount == throws.size())
        throws.push_back({{dice(), dice()}});
    MatchState next = *this;
    ++next.m_throwCount;
    return {next, throws[m_throwCount]};
}

std::vector<MatchState::Throw> MatchState::throwsAhead() const
{
    return {m_shared->throws.begin() + static_cast<std::ptrdiff_t>(m_throwCount), m_shared->throws.end()};
}

void MatchState::setThrowsAhead(const std::vector<Throw>& throws)
{
    m_shared->throws.resize(m_throwCount);
    m_shared->throws.insert(m_shared->throws.end(), throws.begin(), throws.end());
}

MatchState MatchState::stepped(const Steps& steps) const
{
    MatchState next = *this;
    next.m_turn = m_turn.after(steps);
    next.m_arrival = {m_turn.position(), m_turn.side(), steps};
    return next;
}

MatchState MatchState::withGame(const Game& next) const
{
    MatchState state = *this;
    state.m_game = next;
    state.m_turn = next.turn();
    state.m_arrival = {};
    return next.victory ? state.withEvent(Event::Kind::Win, next.victory->winner, next.victory->points)
                        : state;
}

MatchState MatchState::withEvent(Event::Kind kind, Side side, int value) const
{
    auto& all = m_shared->match.events;
    all.truncate(m_eventCount);
    all.append({kind, side, m_game, kind == Event::Kind::Play ? m_turn.steps() : Steps(), value});
    MatchState next = *this;
    ++next.m_eventCount;
    return next;
}

MatchState MatchState::nextGame() const
{
    const auto backwards = events() | std::views::reverse;
    const Event& start = *std::ranges::find(backwards, Event::Kind::Start, &Event::kind);
    return withGame(m_game.next()).withEvent(Event::Kind::Start, Side::White, start.value + 1);
}

} // namespace parlour::backgammon
