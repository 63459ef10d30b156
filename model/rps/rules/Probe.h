#pragma once

#include "model/rps/rules/Slip.h"

#include <vector>

namespace parlour::rps {

// A probe is a guide against one shape: 10,000 rounds of X, 100 of Y and one of Z. Its total, read in pairs
// of digits, is a program's three scores against that shape.

/// Scores from minus this to this can be read.
inline constexpr int largestScore = 49;

using ProbeTotals = EnumArray<Shape, std::int64_t, 3>;

/// It begins and ends with X, so that a slip with the first or last line does not lose the one Z.
std::vector<Round> probeAgainst(Shape theirs);

/// Every table that gives `totals` with `slip`. Where the slip passes over the Z rounds, their scores are 0.
std::vector<ScoreTable> tablesGiving(const ProbeTotals& totals, Slip slip);

} // namespace parlour::rps
