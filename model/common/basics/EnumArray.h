#pragma once

#include <array>
#include <compare>
#include <cstddef>

namespace parlour {

/// One value for each enumerator of `Key`, whose enumerators count from 0.
template <typename Key, typename Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }

    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }
    constexpr auto operator<=>(const EnumArray&) const = default;
};

} // namespace parlour
