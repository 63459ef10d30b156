#pragma once

#include "model/race/formats/RaceEntries.h"

namespace parlour::race {

/// Divides the entries of a page among its races, at the boards. A trace stays with the race that it tells
/// of.
std::vector<RaceEntries> splitRaces(const RaceEntries& page);
Result<Rolls> readRollsOf(const Entry& entry);

} // namespace parlour::race
