#pragma once

#include "model/backgammon/record/Action.h"

namespace parlour::backgammon {

// For files whose layout does not show whose a cell is. Each gives none unless the game leaves one answer.

/// Who can have rolled, doubled or answered now. While `isTurnOpen`, the turn may be either side's.
std::optional<Side> actorOf(const Game& game, const Action& action, bool isTurnOpen);
/// Who has won a game that the rules did not end. `nextScore` is that of the game after it.
std::optional<Side> winnerOf(const Game& game, const action::Win& win, std::optional<PerSide<int>> nextScore);

} // namespace parlour::backgammon
