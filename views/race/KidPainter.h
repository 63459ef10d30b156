#pragma once

#include "views/race/Choreography.h"

#include <QPainter>

namespace parlour::race {

/// The colour that a kid wears.
QColor kidColour(Kid kid);
/// The same, readable as text on `palette`.
QColor kidTextColour(Kid kid, const QPalette& palette);

/// Draws a kid for squares of `side`.
void paintKid(QPainter& painter, Kid kid, const Pose& pose, double side, bool isCrowned);
/// Confetti that bursts from `origin` as `progress` runs from 0 to 1.
void paintConfetti(QPainter& painter, QPointF origin, double side, double progress);

} // namespace parlour::race
