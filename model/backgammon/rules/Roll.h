#pragma once

#include "model/common/rules/Die.h"

#include <algorithm>
#include <array>
#include <vector>

namespace parlour::backgammon {

/// Two dice, whose order does not matter.
class Roll {
public:
    constexpr Roll() = default;
    constexpr Roll(Die one, Die other) : m_high(std::max(one, other)), m_low(std::min(one, other)) {}

    static Roll from(const DiceSource& dice)
    {
        const Die first = dice();
        return {first, dice()};
    }

    constexpr Die high() const { return m_high; }
    constexpr Die low() const { return m_low; }
    constexpr bool isDouble() const { return m_high == m_low; }
    /// In how many of 36 throws it comes up.
    constexpr int ways() const { return isDouble() ? 1 : 2; }
    constexpr double share() const { return ways() / 36.0; }
    /// The dice to be played, higher first: four for a double.
    std::vector<Die> dice() const
    {
        return isDouble() ? std::vector<Die>(4, m_high) : std::vector{m_high, m_low};
    }

    constexpr bool operator==(const Roll&) const = default;

private:
    Die m_high;
    Die m_low;
};

inline constexpr auto allRolls = [] {
    std::array<Roll, 21> rolls;
    auto next = rolls.begin();
    for (int high = 1; high <= Die::faces; ++high) {
        for (int low = 1; low <= high; ++low)
            *next++ = Roll(Die(high), Die(low));
    }
    return rolls;
}();

} // namespace parlour::backgammon
