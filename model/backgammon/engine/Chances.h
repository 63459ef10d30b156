#pragma once

#include "model/backgammon/engine/Efficiency.h"
#include "model/backgammon/rules/Game.h"

namespace parlour::backgammon {

/// How a game may end for one side, played out with no cube. Each figure includes those of the greater
/// margins.
struct Chances {
    float win = 0;
    float gammon = 0;
    float backgammon = 0;
    float gammonLoss = 0;
    float backgammonLoss = 0;

    static constexpr Chances won(Margin margin)
    {
        return {1, margin >= Margin::Gammon ? 1.F : 0.F, margin == Margin::Backgammon ? 1.F : 0.F};
    }

    /// The other side's.
    constexpr Chances flipped() const { return {1 - win, gammonLoss, backgammonLoss, gammon, backgammon}; }

    /// Adds one part of an average.
    constexpr void add(const Chances& other, double part)
    {
        const auto share = static_cast<float>(part);
        win += share * other.win;
        gammon += share * other.gammon;
        backgammon += share * other.backgammon;
        gammonLoss += share * other.gammonLoss;
        backgammonLoss += share * other.backgammonLoss;
    }

    constexpr bool operator==(const Chances&) const = default;
};

/// What a network thinks of a position, for one side.
struct Opinion {
    Chances chances;
    Efficiency ownEfficiency = {};
    Efficiency theirEfficiency = {};

    constexpr Opinion flipped() const { return {chances.flipped(), theirEfficiency, ownEfficiency}; }
    constexpr bool operator==(const Opinion&) const = default;
};

/// What each greater margin adds to a win or a loss of one point. The defaults are those of play for money.
struct Payoffs {
    double gammon = 1;
    double backgammon = 1;
    double gammonLoss = 1;
    double backgammonLoss = 1;

    constexpr Payoffs flipped() const { return {gammonLoss, backgammonLoss, gammon, backgammon}; }

    /// The points that `chances` bring on average.
    constexpr double equity(const Chances& chances) const
    {
        return 2.0 * chances.win - 1 + gammon * chances.gammon + backgammon * chances.backgammon -
               gammonLoss * chances.gammonLoss - backgammonLoss * chances.backgammonLoss;
    }
};

} // namespace parlour::backgammon
