#pragma once

#include "model/backgammon/engine/Player.h"

namespace parlour::backgammon {

/// How bad a decision is, by the equity that it loses.
enum class Grade : std::uint8_t { Sound, Doubtful, Error, Blunder };

constexpr Grade gradeOf(double cost)
{
    return cost >= 0.16   ? Grade::Blunder
           : cost >= 0.08 ? Grade::Error
           : cost >= 0.04 ? Grade::Doubtful
                          : Grade::Sound;
}

/// A play beside the best, with the figures that a hint gives them.
struct PlayCritique {
    Candidate made;
    Candidate best;
    bool isForced = false;

    double cost() const { return best.equity - made.equity; }
};

/// None if no legal play of the game's roll leads to `result`.
std::optional<PlayCritique> critiquePlay(Player& judge, const Game& game, const Position& result);

/// What was done with the cube, beside the advice.
struct CubeCritique {
    enum class Deed : std::uint8_t { Kept, Doubled, Taken, Dropped };

    Deed deed;
    CubeAdvice advice;

    double cost() const;
    /// Not doubling when that is plainly right takes no thought, and would flatter an error rate.
    bool isDecision() const
    {
        return deed != Deed::Kept || gradeOf(advice.ifKept - advice.ifDoubled()) < Grade::Blunder;
    }
};

} // namespace parlour::backgammon
