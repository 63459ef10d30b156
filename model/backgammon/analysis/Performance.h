#pragma once

#include "model/backgammon/analysis/Review.h"

namespace parlour::backgammon {

/// Some decisions, and the equity that they have given up.
struct Tally {
    int decisions = 0;
    double cost = 0;

    /// The performance rating: 0 is flawless. None without decisions.
    std::optional<double> pr() const
    {
        constexpr double scale = 500;
        return decisions > 0 ? std::optional(scale * cost / decisions) : std::nullopt;
    }
    Tally operator+(const Tally& other) const { return {decisions + other.decisions, cost + other.cost}; }
};

enum class Band : std::uint8_t {
    WorldChampion,
    WorldClass,
    Expert,
    Advanced,
    Intermediate,
    Casual,
    Beginner,
    Novice
};

Band bandOf(double pr);

/// How well one player has played, and how the dice have treated them.
struct Performance {
    Tally plays = {};
    Tally cube = {};
    double luck = 0;

    Tally all() const { return plays + cube; }
    /// None while there are too few decisions to tell.
    std::optional<Band> band() const
    {
        constexpr int fewestDecisions = 10;
        return all().decisions >= fewestDecisions ? all().pr().transform(bandOf) : std::nullopt;
    }
};

PerSide<Performance> performances(const Match& match, std::span<const Note> notes);

} // namespace parlour::backgammon
