#pragma once

#include "model/backgammon/Scene.h"
#include "views/backgammon/board/BoardPainter.h"

namespace parlour::backgammon {

/// One stone in the air, over the stones that lie still meanwhile.
struct Flight {
    Stacks still;
    Side side;
    QPointF from;
    QPointF to;
};

/// The flights that show `transition`, one after another. A blot that is hit has one of its own.
std::vector<Flight> flightsFor(const Transition& transition, const BoardLayout& layout);

/// A refused stone goes to `attempted` and comes back. If it was dragged there, it only comes back.
std::vector<Flight> flightsBack(const Turn& turn, Point from, QPointF attempted, bool wasDragged,
                                const BoardLayout& layout);

} // namespace parlour::backgammon
