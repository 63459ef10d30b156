#pragma once

#include "model/backgammon/rules/Turn.h"

namespace parlour::backgammon {

// What a player can mean by a single click, or need not say at all. Each gives none where there is no such
// thing.

/// Moves the stone at `from` by the higher die, or by the lower if only that leads on to a legal play.
std::optional<Step> usualStep(const Turn& turn, Point from);
/// Brings two stones to `point`, on which the mover has none, with one die each.
std::optional<Steps> stepsThatMake(const Turn& turn, Point point);
/// The whole play, if every legal one comes to the same.
std::optional<Steps> forcedPlay(const Turn& turn);
/// The whole play, if nothing can be hit any more and each die can take a stone off.
std::optional<Steps> plainBearOff(const Turn& turn);

} // namespace parlour::backgammon
