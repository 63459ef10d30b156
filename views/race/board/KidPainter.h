#pragma once

#include "model/race/Narrator.h"
#include "views/race/board/Brushwork.h"

namespace parlour::race {

/// Which child it is, and what they wear. Each has a head of their own, so colour need not tell them apart.
struct Costume {
    Kid kid;
    QColor colour;
    QString badge;
};

/// How a kid is seen at one moment.
struct Pose {
    /// The spot on the ground.
    QPointF footing;
    Mood mood = Mood::Calm;
    /// From 0 to 1 over the movement that goes with the mood; none while the kid keeps still.
    std::optional<double> phase = {};
    /// The height above the ground.
    double lift = 0;
    /// In degrees.
    double tilt = 0;
    double scale = 1;
    /// Above 1 the kid is drawn out, and below it squashed.
    double stretch = 1;
};

QColor paintOf(Colour colour);
/// The same, readable as text on `palette`.
QColor inkOf(Colour colour, const QPalette& palette);
Costume costumeOf(const RaceModel& model, Kid kid);

/// A kid is about as tall as `side`.
void paintKid(QPainter& painter, const Costume& costume, const Pose& pose, double side);
/// Just the head, which fills `rect`.
void paintPortrait(QPainter& painter, const Costume& costume, Mood mood, const QRectF& rect);

} // namespace parlour::race
