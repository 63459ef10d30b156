#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

/// What a score changes, such that the play which would be the worse for money is the better.
struct ScoreShift {
    enum class Kind : std::uint8_t { CheaperLosses, DearerLosses, CheaperGammons, DearerGammons };

    Kind kind;
    /// It does not hold with the cube as it stands, but will once that is turned.
    bool needsTheCube = false;
};

/// None unless a gammon's price at the score bears out the trade that the better play makes.
std::optional<ScoreShift> shiftOf(const Game& game, const Chances& better, const Chances& worse);

} // namespace parlour::backgammon
