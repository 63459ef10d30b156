#pragma once

#include "model/backgammon/record/Action.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

/// One player's half of a row in a match file.
struct MatCell {
    enum class Kind { Roll, Double, Beaver, Take, Drop, Win, Resign, Unknown };

    Kind kind;
    Side side;
    Scanner text;
};

/// Splits a row where its cells begin. Columns are no guide, since a long left cell runs up to the right one;
/// only a lone cell is placed by its indentation.
std::vector<MatCell> splitCells(Scanner line);

/// What a cell says. `names` tell whose side a position in it is given from.
Action actionOf(const MatCell& cell, const PerSide<QString>& names);

} // namespace parlour::backgammon
