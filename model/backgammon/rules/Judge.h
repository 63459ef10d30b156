#pragma once

#include "model/backgammon/rules/Turn.h"

namespace parlour::backgammon {

/// Whether moves have to finish the turn, or only lead on to a legal play.
enum class Extent { Whole, Part };

/// Every legal way to make all of `moves`, in any order: one for each different result, fewest hits first.
/// Without dice there is a single move.
std::expected<std::vector<Steps>, Refusal> findRoutes(const Turn& turn, std::span<const Move> moves,
                                                      Extent extent);

/// The one route that written moves stand for: round a blot where it can be, unless the stop is written.
std::expected<Steps, Refusal> judge(const Turn& turn, std::span<const Move> moves, Extent extent);

/// Moves the stone at `from` by `die`, if that leads on to a legal play.
std::expected<Step, Refusal> judgeDie(const Turn& turn, Point from, Die die);

/// The steps that `moves` stand for with no regard to the dice, if there are stones to move and room to land.
std::optional<Steps> asWritten(Position position, Side side, std::vector<Move> moves);

/// Where the stone at `from` may go next, nearest first.
std::vector<Point> targets(const Turn& turn, Point from);

/// The places from which a stone may move next, furthest from home first.
std::vector<Point> movableStones(const Turn& turn);

/// Why the stone at `from` cannot move at all; none if it can.
std::optional<Refusal> whyStuck(const Turn& turn, Point from);

} // namespace parlour::backgammon
