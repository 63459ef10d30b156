#pragma once

#include "model/backgammon/engine/Weights.h"

#include <QByteArray>

namespace parlour::backgammon {

/// The opening rolls, and cube decisions from the player's own games that are neither close nor plain, one
/// XGID a line.
QByteArray starterDrills(const Weights& weights, std::uint64_t seed);

} // namespace parlour::backgammon
