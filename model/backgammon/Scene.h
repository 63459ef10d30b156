#pragma once

#include "model/backgammon/rules/Game.h"
#include "model/common/rules/Direction.h"

#include <QString>

namespace parlour::backgammon {

/// All that a board shows at rest. Points are in the numbering of the side to move.
struct Scene {
    Turn turn = {};
    Cube cube = {};
    /// What the cube shows while a double awaits its answer.
    std::optional<int> offeredCube = {};
    bool hasCube = true;
    /// Blank dice are shown, to be clicked.
    bool awaitsRoll = false;
    /// Stones that are in neither tray, while a position is set up.
    PerSide<int> unplaced = {};

    /// The stone that is picked up, and where it may go.
    std::optional<Point> held = {};
    std::vector<Point> targets = {};
    /// The move that was refused, if a whole move was tried, and the places at fault.
    std::optional<Move> refused = {};
    std::vector<Point> causes = {};
    /// Plays, or routes, that are drawn from the position without being made.
    std::vector<Steps> arrows = {};
    /// A worse play that is drawn beside the best.
    Steps rival = {};
    /// The places that an explanation is about, and what to call them.
    std::vector<Point> marked = {};
    QString label = {};

    /// The person at the screen, whose numbers the points carry and whose home is near. Without one, the
    /// numbers follow the turn.
    std::optional<Side> viewer = {};
    /// The mover's direction and home are drawn.
    bool showsWay = false;

    Side numberedFor() const { return viewer.value_or(turn.side()); }

    /// Takes the turn, the cube and the dice from a game.
    void show(const Game& game, const Turn& asPlayed)
    {
        turn = asPlayed;
        cube = game.cube;
        hasCube = !game.isCrawford;
        if (game.phase == Phase::Doubled)
            offeredCube = 2 * game.cube.value;
    }
};

/// Stones in motion, as a value that a board plays either way.
struct Transition {
    Position before;
    Side side = Side::White;
    Steps steps = {};
    Direction direction = Direction::Forward;

    Transition going(Direction way) const { return {before, side, steps, way}; }
};

} // namespace parlour::backgammon
