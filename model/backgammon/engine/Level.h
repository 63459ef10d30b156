#pragma once

#include <array>
#include <cstdint>

namespace parlour::backgammon {

/// How well the computer plays.
enum class Level : std::uint8_t { Beginner, Casual, Strong, Expert, Master };
inline constexpr std::array allLevels{Level::Beginner, Level::Casual, Level::Strong, Level::Expert,
                                      Level::Master};

} // namespace parlour::backgammon
