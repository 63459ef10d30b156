#pragma once

#include "model/rps/rules/Slip.h"

#include <vector>

namespace parlour::rps {

// A probe is a guide against one shape: 10,000 rounds of X, 100 of Y and one of Z. Its total, read in pairs
// of digits, is a program's three scores against that shape.

/// Scores from minus this to this can be read.
inline constexpr int largestScore = 49;

using ProbeTotals = EnumArray<Shape, std::int64_t, 3>;

/// It begins with X and ends with Y, so that a slip at either end shows which it is, and does not lose the
/// one Z.
std::vector<Round> probeAgainst(Shape theirs);

/// Whether the totals still spell out all nine scores with this slip.
bool isLegibleWith(Slip slip);
/// Every table that gives `totals` with such a slip, when each total starts from `start`.
std::vector<ScoreTable> tablesGiving(const ProbeTotals& totals, Slip slip, int start = 0);
/// What a program prints, with any slip.
ProbeTotals probeTotalsOf(const ScoreTable& table, Slip slip);

} // namespace parlour::rps
