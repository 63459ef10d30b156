#pragma once

#include "model/rps/formats/PrintedNumbers.h"
#include "model/rps/rules/Comparison.h"

namespace parlour::rps {

/// How a program's output is to be taken. What is left open is found out.
struct OutputChoices {
    std::optional<Part> part = {};
    std::optional<QString> series = {};
    std::optional<Meaning> meaning = {};
};

/// One way to take a program's output.
struct Take {
    const Series* series;
    /// Numbers at its head that are no round's, such as a title's or a total of 0.
    std::size_t skipped;
    /// The series holds the guide twice, and this is one of the two times.
    bool isOneOfTwo;
    Meaning meaning = Meaning::Scores;
    Part part = Part::One;

    Comparison on(std::span<const Round> rounds, std::size_t mostNumbers) const;
};

/// The one that fits the rounds best, or one with a bug where that is flawless. None if the choices leave
/// none.
std::optional<Take> likeliestTake(const std::vector<Series>& all, const OutputChoices& choices,
                                  std::span<const Round> rounds, const Task& task);

} // namespace parlour::rps
