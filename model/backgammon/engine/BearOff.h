#pragma once

#include "model/backgammon/engine/Chances.h"

namespace parlour::backgammon {

/// For each of the 54,264 ways to have up to 15 stones at home, the chance to need each number of rolls, when
/// every roll is played so as to need the fewest on average.
class BearOff {
public:
    /// It is worked out at the first call.
    static const BearOff& table();

    static bool isHome(const Position& position, Side side)
    {
        return position.rearmost(side) <= Point(Point::homeSize);
    }
    /// Whether both sides are home, and a gammon is out of reach or nearly so.
    static bool covers(const Position& position);

    /// Each home has a number of its own.
    static int numberOf(const Position& position, Side side);

    /// The chances of `mover`, with the other side on roll.
    Chances after(const Position& position, Side mover) const;
    double meanRolls(const Position& position, Side side) const;
    /// With the worst of dice.
    int rollsAtWorst(const Position& position, Side side) const;

private:
    /// Fifteen stones on the 6-point take the most: some 30 rolls of 2-1.
    static constexpr int mostRolls = 40;
    using Rolls = std::array<float, mostRolls>;
    /// For each die, the best home that one to four steps with it reach.
    using Outcomes = std::array<std::array<std::uint16_t, 4>, Die::faces + 1>;

    BearOff();
    void solve(const Position& home, std::vector<Outcomes>& best);

    std::vector<Rolls> m_rolls;
    std::vector<float> m_means;
    std::vector<std::uint8_t> m_worst;
};

} // namespace parlour::backgammon
