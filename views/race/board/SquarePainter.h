#pragma once

#include "model/race/rules/Board.h"
#include "views/race/board/Brushwork.h"

namespace parlour::race {

// These draw around (0, 0), for a square of `side`.

/// What a square does, as a picture. `heading` is 1 where the road runs to the right, and -1 to the left.
void paintPicture(QPainter& painter, Kind kind, double side, int heading = 1);
/// A stepping stone with nothing on it.
void paintStone(QPainter& painter, double side, const QColor& face, const QColor& rim);
/// A stone in the colours of its kind, with its picture, and with room below that for a number.
void paintSquare(QPainter& painter, Kind kind, double side, Light light, int heading = 1);
/// The same as a small sample, with the picture in the middle.
void paintSample(QPainter& painter, Kind kind, double side, Light light = Light::Day);

QIcon sampleIcon(Kind kind);

} // namespace parlour::race
