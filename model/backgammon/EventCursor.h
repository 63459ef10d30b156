#pragma once

#include "model/backgammon/MatchState.h"

namespace parlour::backgammon {

/// Which event of a match is shown, if not the present.
class EventCursor {
public:
    std::optional<int> event() const { return m_event; }
    /// The event that is one step away. Beyond the last lies the present.
    int neighbour(Direction direction, const MatchState& state) const;
    /// The first of `events`, which are in order, after the one that is shown, going round.
    std::optional<int> nextAmong(const QList<int>& events) const;

    /// Gives the stones' way there, if it is a single play away.
    Transition moveTo(std::optional<int> event, const MatchState& state);

private:
    std::optional<int> m_event;
};

} // namespace parlour::backgammon
