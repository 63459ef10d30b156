#pragma once

#include "views/race/board/KidPainter.h"

namespace parlour::race {

QColor skinOf(Kid kid);
/// Draws a head with a radius of 20 around (0, 0). Hair and hats reach out to 35.
void paintHead(QPainter& painter, const Costume& costume, Mood mood);

} // namespace parlour::race
