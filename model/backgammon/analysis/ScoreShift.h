#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

/// Two plays that are no further apart for money count as equal there.
inline constexpr double slightForMoney = 0.015;

/// What a score changes, such that a play which would be no better for money is the better.
struct ScoreShift {
    enum class Kind : std::uint8_t { CheaperLosses, DearerLosses, CheaperGammons, DearerGammons };

    Kind kind;
    /// The value that the cube has to reach first. None if it holds as the cube stands.
    std::optional<int> cube = {};
};

/// For the lowest cube at which the gammons' prices bear the better play out. None if there is none.
std::optional<ScoreShift> shiftOf(const Game& game, const Chances& better, const Chances& worse);

} // namespace parlour::backgammon
