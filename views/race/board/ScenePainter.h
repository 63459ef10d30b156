#pragma once

#include "views/race/board/Choreography.h"

namespace parlour::race {

/// Draws what moves on the board: the kids, the count of their hops, whose turn it is, and confetti.
void paintScene(QPainter& painter, const RaceModel& model, const TrackLayout& layout, const Phases& phases);

} // namespace parlour::race
