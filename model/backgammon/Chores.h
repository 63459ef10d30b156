#pragma once

#include "model/backgammon/Habits.h"
#include "model/backgammon/MatchState.h"
#include "model/backgammon/engine/Decision.h"

namespace parlour::backgammon {

/// What a person who is to act has no need to think about, and has asked to be spared.
std::optional<Decision> choreIn(const MatchState& state, Shortcuts shortcuts);

} // namespace parlour::backgammon
