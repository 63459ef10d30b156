#pragma once

#include "model/backgammon/rules/Turn.h"
#include "model/common/rules/Direction.h"

namespace parlour::backgammon {

/// All that a board shows at rest. Points are in the numbering of the side to move.
struct Scene {
    Turn turn;
    /// The stone that is picked up, and where it may go.
    std::optional<Point> held = {};
    std::vector<Point> targets = {};
    /// The move that was refused, if a whole move was tried, and the places at fault.
    std::optional<Move> refused = {};
    std::vector<Point> causes = {};
};

/// Stones in motion, as a value that a board plays either way.
struct Transition {
    Position before;
    Side side = Side::White;
    Steps steps = {};
    Direction direction = Direction::Forward;
};

} // namespace parlour::backgammon
