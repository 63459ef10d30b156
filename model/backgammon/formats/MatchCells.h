#pragma once

#include "model/backgammon/rules/Position.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

/// One player's half of a row in a match file.
struct MatchCell {
    enum class Kind { Roll, Double, Beaver, Take, Drop, Win, Resign, Unknown };

    Kind kind;
    Side side;
    Scanner text;
};

/// Splits a row where its cells begin. Columns are no guide, since a long left cell runs up to the right one;
/// only a lone cell is placed by its indentation.
std::vector<MatchCell> splitCells(Scanner line);

} // namespace parlour::backgammon
