#pragma once

#include "model/common/formats/Scanner.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// A stretch of a race file that may be a board or a list of rolls.
struct Entry {
    /// As it was spelled; empty for a bare line.
    QString label;
    Scanner value;
};

/// A race file's lines, sorted by what they seem to be. Nothing is checked yet.
struct RaceEntries {
    std::vector<Entry> boards;
    PerKid<std::vector<Entry>> rolls;
    std::vector<Entry> bareRolls;
    /// The first list of numbers under a label that means nothing here.
    std::optional<Scanner> firstOtherList;
};

RaceEntries findEntries(QStringView text);

} // namespace parlour::race
