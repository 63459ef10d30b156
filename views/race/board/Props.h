#pragma once

#include "views/race/board/Brushwork.h"

namespace parlour::race {

/// The things that stand in the meadow.
enum class Prop { Pond, Tree, Bush, Toadstool, Flower, Tuft };

void paintProp(QPainter& painter, Prop prop, QPointF foot, double height, Light light);

} // namespace parlour::race
