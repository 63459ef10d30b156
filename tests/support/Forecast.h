#pragma once

#include "model/backgammon/analysis/Finding.h"

namespace parlour::test {

/// For an argument about the turns to come: whether games with other dice show what it is worded to say.
bool comesTrue(const backgammon::Argument& argument, const backgammon::PlayFinding& finding);

} // namespace parlour::test
