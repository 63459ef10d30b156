#pragma once

#include <cstdint>

namespace parlour::backgammon {

/// How many rolls are looked ahead.
enum class Depth : std::uint8_t { Glance, OnePly, TwoPly, ThreePly };

/// What a figure rests on.
struct Grounds {
    /// The true figure lies within so many standard errors in 95 cases of 100.
    static constexpr double errorsInAMargin = 1.96;

    Depth depth = Depth::Glance;
    /// It has been worked out to the end of the game.
    bool isExact = false;
    /// So many games have been played out, which leaves this much doubt.
    int games = 0;
    double standardError = 0;

    double margin() const { return errorsInAMargin * standardError; }
    bool operator==(const Grounds&) const = default;
};

} // namespace parlour::backgammon
