#pragma once

#include "model/race/RaceModel.h"
#include "views/race/Choreography.h"

#include <QPainter>

namespace parlour::race {

/// What a kid wears.
struct Costume {
    QColor colour;
    QString badge;
};

QColor paintOf(Colour colour);
/// The same, readable as text on `palette`.
QColor inkOf(Colour colour, const QPalette& palette);
Costume costumeOf(const RaceModel& model, Kid kid);

/// Draws a kid for squares of `side`.
void paintKid(QPainter& painter, const Costume& costume, const Pose& pose, double side, bool isCrowned);
/// Confetti that bursts from `origin` as `progress` runs from 0 to 1.
void paintConfetti(QPainter& painter, QPointF origin, double side, double progress);

} // namespace parlour::race
