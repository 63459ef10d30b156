#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

/// What a score changes, such that the play which would be the worse for money is the better.
struct ScoreShift {
    enum class Kind : std::uint8_t { CheaperLosses, DearerLosses, CheaperGammons, DearerGammons };

    Kind kind;
    /// The value that the cube has to reach first. None if it holds as the cube stands.
    std::optional<int> cube = {};
};

/// For the lowest cube at which the gammons' prices turn the two plays' order round. None if there is none.
std::optional<ScoreShift> shiftOf(const Game& game, const Chances& better, const Chances& worse);

} // namespace parlour::backgammon
