#pragma once

#include "views/race/board/Brushwork.h"
#include "views/race/board/TrackLayout.h"

namespace parlour::race {

/// Draws as much of the sky and the meadow as can be seen in `area`. The same layout gives the same trees,
/// whatever the area is, and none stands on the road.
void paintLandscape(QPainter& painter, const TrackLayout& layout, const QRectF& area, Light light);

} // namespace parlour::race
