#pragma once

#include "model/backgammon/engine/Weights.h"

#include <QString>

namespace parlour::backgammon {

/// The weights that are built into the program. They are unpacked at the first call, on any thread.
const Weights& shippedWeights();
/// Tells analyses that are made with these weights, and by this version of the search, from all others.
QString engineVersion();

} // namespace parlour::backgammon
