#pragma once

#include "model/backgammon/engine/Weights.h"

namespace parlour::backgammon {

/// The weights that are built into the program. They are unpacked at the first call, on any thread.
const Weights& shippedWeights();

} // namespace parlour::backgammon
