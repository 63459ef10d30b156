#pragma once

#include "model/common/basics/EnumArray.h"

#include <cstdint>

namespace parlour::backgammon {

/// The ways in which a side's next double may differ from a redouble in play for money.
enum class Respect : std::uint8_t {
    /// How much more its gammons count once the cube is turned. In a match they may cease to count at all.
    OwnGammons,
    TheirGammons,
    /// How much more the double puts at risk than it can gain.
    Risk,
    /// Whether the other side may double first.
    Centred,
};
inline constexpr std::array allRespects{Respect::OwnGammons, Respect::TheirGammons, Respect::Risk,
                                        Respect::Centred};

/// How far a double differs in each respect, from -1 to 1.
using Occasion = EnumArray<Respect, float, allRespects.size()>;

/// How much a side gains by its access to the cube, as a share of what it would if it could always double at
/// the ideal moment. The share is small where a game moves in leaps. It changes with the score, as a side
/// that turns a wild game round will be doubling on gammons, and in a match those may not count.
struct Efficiency {
    /// The ideal is reckoned with the gammons as they stand, and so can be passed.
    static constexpr float greatest = 1.25F;

    float forMoney = 0;
    EnumArray<Respect, float, allRespects.size()> slopes = {};

    constexpr float on(const Occasion& occasion) const
    {
        float share = forMoney;
        for (const Respect respect : allRespects)
            share += slopes[respect] * occasion[respect];
        return share;
    }

    constexpr bool operator==(const Efficiency&) const = default;
};

} // namespace parlour::backgammon
