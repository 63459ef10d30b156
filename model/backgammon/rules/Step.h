#pragma once

#include "model/backgammon/rules/Position.h"

#include <expected>

namespace parlour::backgammon {

/// Why a move or a play is refused. Of several that apply, the earliest is given.
enum class Reason {
    NoStone,
    BarFirst,
    WrongDirection,
    NotAllHome,
    TooFar,
    WrongDistance,
    HigherStone,
    Blocked,
    MustPlayMore,
    MustPlayHigher,
    Ambiguous,
};

/// A reason with all that is needed to explain it.
struct Refusal {
    Reason reason;
    /// The part of the play that fails.
    Move move;
    /// The board at that moment.
    Position position;
    /// The places at fault, in the mover's numbering: blocks, the bar, stones that lag behind, blots to
    /// choose from.
    std::vector<Point> causes = {};
    /// The dice that were still to be played.
    std::vector<Die> diceLeft = {};

    bool operator==(const Refusal&) const = default;
};

/// What stands against `move` whatever the dice show: no stone, the bar, or the direction.
std::optional<Refusal> checkSetOff(const Position& position, Side side, Move move);

/// Moves the stone at `from` by `die`.
std::expected<Step, Refusal> judgeStep(const Position& position, Side side, Point from, Die die);

/// Moves one stone by whichever die it takes.
std::expected<Step, Refusal> judgeWithAnyDie(const Position& position, Side side, Move move);

} // namespace parlour::backgammon
