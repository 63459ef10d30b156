#pragma once

#include "model/backgammon/rules/Game.h"

namespace parlour::backgammon {

/// The kind of position in which a decision is made. All decisions on the cube are one kind.
enum class Genre : std::uint8_t { Opening, Middle, Blitz, Priming, Holding, BackGame, Race, BearOff, Cube };

Genre genreOf(const Game& game);

} // namespace parlour::backgammon
