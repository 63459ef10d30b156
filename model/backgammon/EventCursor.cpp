#include "model/backgammon/EventCursor.h"

namespace parlour::backgammon {

int EventCursor::neighbour(Direction direction, const MatchState& state) const
{
    const int place = m_event.value_or(state.events().size());
    return direction == Direction::Forward ? place + 1 : place - 1;
}

std::optional<int> EventCursor::nextAmong(const QList<int>& events) const
{
    assert(std::ranges::is_sorted(events));
    if (events.isEmpty())
        return std::nullopt;
    const auto next = std::ranges::upper_bound(events, m_event.value_or(-1));
    if (next == events.end())
        return events.first();
    return *next;
}

Transition EventCursor::moveTo(std::optional<int> event, const MatchState& state)
{
    const int present = state.events().size();
    const int from = m_event.value_or(present);
    const int to = std::clamp(event.value_or(present), 0, present);
    m_event.reset();
    if (to < present)
        m_event = to;

    const bool crossesSteps = std::max(from, to) == present && !state.turn().steps().empty();
    if (std::abs(to - from) != 1 || crossesSteps)
        return {};
    const Event& between = state.events()[std::min(from, to)];
    return {.before = between.game.position,
            .side = between.side,
            .steps = between.steps,
            .direction = to > from ? Direction::Forward : Direction::Backward};
}

} // namespace parlour::backgammon
