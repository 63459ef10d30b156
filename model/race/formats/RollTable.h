#pragma once

#include "model/race/formats/RaceEntries.h"

namespace parlour::race {

/// Rolls with a column for each kid, as they come from a spreadsheet.
class RollTable {
    Q_DECLARE_TR_FUNCTIONS(RollTable)

public:
    /// None unless `line` is the head of such a table: `A,B` or `A,B,C`, with or without a column of turns
    /// ahead.
    static std::optional<PerKid<std::optional<Column>>> columnsIn(QStringView line);
    /// Passes over the rows that follow the head, and returns them.
    static Scanner takeRows(Scanner& text);
    static Result<Rolls> read(Scanner rows, Column column);
};

} // namespace parlour::race
