#pragma once

#include "model/backgammon/analysis/Finding.h"

namespace parlour::test {

/// Whether what the reason is worded to say of the board is true. It is counted anew from the stones.
bool holdsOf(const backgammon::CubeFinding& finding);

} // namespace parlour::test
