#pragma once

#include "model/race/rules/Race.h"

namespace parlour::race {

/// `setup` with more rolls after its own, so that no kid runs out before one has finished. Where that would
/// take more than 20,000 rolls a kid, or never happens, they get enough to see the board tried.
Setup withEnoughDice(Setup setup, const DiceSource& dice);

/// The same with none but fresh rolls.
Setup withNewDice(const Board& board, Party party, const DiceSource& dice);

} // namespace parlour::race
