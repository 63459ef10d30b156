#pragma once

#include "model/backgammon/analysis/Finding.h"

namespace parlour::test {

/// Whether what `argument` is worded to say is true of the two plays. It is counted anew from the stones.
bool holdsOf(const backgammon::Argument& argument, const backgammon::PlayFinding& finding);

} // namespace parlour::test
