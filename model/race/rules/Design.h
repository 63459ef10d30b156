#pragma once

#include "model/race/rules/Board.h"

#include <expected>

namespace parlour::race {

/// What a click does to a board that is being designed. All but the last two paint their kind.
enum class Tool { Plain, BackOne, MissTurn, ToStart, Spring, RollAgain, Insert, Remove };

/// The kind that `tool` paints, if it paints.
std::optional<Kind> paintOf(Tool tool);

enum class EditRefusal { StartAndFinishStay, TooLong };

/// `board` after `tool` is used on `square`. A new square comes after it, or before the finish.
std::expected<Board, EditRefusal> edited(const Board& board, Tool tool, Square square);

/// Plain squares from the start to `finish`.
Board blankBoard(Square finish);

enum class GameLength { Short, Medium, Long };

/// The least and the most rounds that such a game between two takes on average.
std::pair<double, double> meanRoundsFor(GameLength length);

/// A random board that can be finished, with every kind of square.
Board surpriseBoard(GameLength length, const DiceSource& dice);

} // namespace parlour::race
