#pragma once

#include "model/backgammon/engine/Search.h"

namespace parlour::backgammon {

/// What the side on roll may expect from each way that the cube can go, in points at the cube's present
/// value.
struct CubeAdvice {
    static constexpr double ifDropped = 1;
    static constexpr double rounding = 1e-6;

    Chances chances;
    /// Whether the rules let it double.
    bool mayDouble = false;
    double ifKept = 0;
    double ifTaken = 0;
    /// The standard error is the greater of the two.
    Grounds grounds = {};
    /// A rollout has not told whether to double, or whether to take.
    bool isDoubleTooCloseToCall = false;
    bool isTakeTooCloseToCall = false;

    /// With the right answer.
    double ifDoubled() const { return std::min(ifTaken, ifDropped); }
    /// A double that can lose nothing is made, such as the trailer's after the Crawford game, unless all is
    /// lost.
    bool shouldDouble() const { return mayDouble && chances.win > 0 && ifDoubled() >= ifKept - rounding; }
    bool shouldTake() const { return ifTaken <= ifDropped + rounding; }
};

/// The game after a double has been taken, even if the rules allow none.
Game afterTake(const Game& game);

/// For `game` before its side rolls. If the search is stopped, the advice is that of a glance.
CubeAdvice adviseOnCube(Search& search, const Game& game, Depth depth);

} // namespace parlour::backgammon
