#pragma once

#include "model/common/basics/EnumArray.h"

#include <cassert>
#include <cstdint>

namespace parlour::race {

enum class Kid : std::uint8_t { A, B, C, D };
inline constexpr std::array allKids{Kid::A, Kid::B, Kid::C, Kid::D};

template <typename Value>
using PerKid = EnumArray<Kid, Value, allKids.size()>;

/// The kids who race, from A on, and who of them begins each round. A loop gives them by their letters.
class Party {
public:
    static constexpr int fewest = 2;
    static constexpr int most = allKids.size();

    constexpr Party() = default;
    constexpr explicit Party(int size, Kid starter = Kid::A) : m_size(size), m_starter(starter)
    {
        assert(size >= fewest && size <= most && has(starter));
    }

    constexpr auto begin() const { return allKids.begin(); }
    constexpr auto end() const { return allKids.begin() + m_size; }
    constexpr int size() const { return m_size; }
    constexpr bool has(Kid kid) const { return static_cast<int>(kid) < m_size; }

    constexpr Kid starter() const { return m_starter; }
    /// Who has the turn that is `turns` after that of `kid`.
    constexpr Kid after(Kid kid, int turns = 1) const
    {
        return allKids[(static_cast<int>(kid) + turns) % m_size];
    }
    /// How many turns of a round come before that of `kid`.
    constexpr int placeOf(Kid kid) const
    {
        return (static_cast<int>(kid) - static_cast<int>(m_starter) + m_size) % m_size;
    }

    constexpr Party startingWith(Kid kid) const { return Party(m_size, kid); }
    /// If the starter leaves, A starts.
    constexpr Party resized(int size) const
    {
        return Party(size, Party(size).has(m_starter) ? m_starter : Kid::A);
    }

    bool operator==(const Party&) const = default;

private:
    int m_size = fewest;
    Kid m_starter = Kid::A;
};

} // namespace parlour::race
