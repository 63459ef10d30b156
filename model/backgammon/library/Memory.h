#pragma once

#include <chrono>
#include <cstdint>

namespace parlour::backgammon {

/// How well a drill was answered, in the four steps that FSRS knows.
enum class Recall : std::uint8_t { Again = 1, Hard, Good, Easy };

/// The answer grades itself: by its cost, and by how long it took if it is right.
Recall recallOf(double cost, std::chrono::milliseconds time);

/// How firmly a drill is known, by the Free Spaced Repetition Scheduler (version 6, with its default weights)
/// of the open-spaced-repetition project.
struct Memory {
    /// The days after which it is still known nine times in ten.
    double stability;
    /// From 1 to 10.
    double difficulty;

    static Memory first(Recall recall);
    Memory after(Recall recall, int daysSince) const;
    /// From a day to a year.
    int daysToNext() const;
};

} // namespace parlour::backgammon
