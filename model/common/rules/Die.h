#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>

namespace parlour {

/// The face that a die shows, 1 to 6.
class Die {
public:
    static constexpr int faces = 6;

    constexpr Die() = default;
    constexpr explicit Die(int pips) : m_pips(static_cast<std::uint8_t>(pips)) { assert(isFace(pips)); }

    static constexpr bool isFace(long long pips) { return pips >= 1 && pips <= faces; }

    constexpr int pips() const { return m_pips; }
    constexpr auto operator<=>(const Die&) const = default;

private:
    std::uint8_t m_pips = 1;
};

/// Where rolls come from. Copies share one sequence.
using DiceSource = std::function<Die()>;

/// Fair dice. With a seed they repeat, on every platform alike.
DiceSource fairDice(std::optional<std::uint64_t> seed = std::nullopt);

} // namespace parlour
