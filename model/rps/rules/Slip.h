#pragma once

#include "model/rps/rules/ScoreTable.h"

#include <optional>
#include <span>

namespace parlour::rps {

/// A fault in which lines a program reads, or in where its total starts, as against how it scores them.
enum class Slip {
    None,
    SkipsFirstLine,
    SkipsLastLine,
    FirstLineTwice,
    LastLineTwice,
    /// It reads lines 1, 3, 5 and so on.
    OddLinesOnly,
    EvenLinesOnly,
    SkipsBothEnds,
    FirstLineOnly,
    LastLineOnly,
    /// It keeps the lines in a set.
    EachKindOnce,
    /// The total is not reset after the puzzle's example.
    AddsTheExample,
    /// The total starts from the right one for part one.
    AddsPartOne,
};

/// Those that are a matter of which rounds are scored.
inline constexpr std::array readingSlips{Slip::SkipsFirstLine, Slip::SkipsLastLine, Slip::FirstLineTwice,
                                         Slip::LastLineTwice,  Slip::OddLinesOnly,  Slip::EvenLinesOnly,
                                         Slip::SkipsBothEnds,  Slip::FirstLineOnly, Slip::LastLineOnly,
                                         Slip::EachKindOnce,   Slip::AddsTheExample};

/// As much of a guide as it takes to know what a slip does to its total.
struct Outline {
    Tally all;
    Round first;
    Round last;
    /// Those on lines 1, 3, 5 and so on. Not known for a very long guide.
    std::optional<Tally> odd = {};

    /// `rounds` is not empty.
    static Outline of(std::span<const Round> rounds);
};

/// A Y, B X and C Z.
Tally puzzleExample();

/// The rounds that are scored. None if that is not known, or the slip needs more lines than there are.
std::optional<Tally> roundsRead(const Outline& guide, Slip slip);
/// What a program with this table and slip prints.
std::optional<std::int64_t> totalOf(const Outline& guide, const ScoreTable& table, Slip slip);

} // namespace parlour::rps
