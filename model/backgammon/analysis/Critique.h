#pragma once

#include "model/backgammon/analysis/Choice.h"
#include "model/backgammon/engine/Player.h"

namespace parlour::backgammon {

/// How bad a decision is, by the equity that it loses.
enum class Grade : std::uint8_t { Sound, Doubtful, Error, Blunder };

/// The cost at which each grade begins.
inline constexpr EnumArray<Grade, double, 4> leastCostOf{{0, 0.02, 0.04, 0.08}};

constexpr Grade gradeOf(double cost)
{
    for (const Grade grade : {Grade::Blunder, Grade::Error, Grade::Doubtful}) {
        if (cost >= leastCostOf[grade])
            return grade;
    }
    return Grade::Sound;
}

/// A play beside the best, with the figures that a hint gives them.
struct PlayCritique {
    Candidate made;
    Candidate best;
    /// Whether it counts toward a PR: some other play would have made a difference.
    bool isDecision = true;

    double cost() const { return best.equity - made.equity; }
    bool isBest() const { return made.play.result == best.play.result; }
};

/// `ranked` has every play of a roll. None if none of them leads to `result`.
std::optional<PlayCritique> critiquePlay(std::span<const Candidate> ranked, const Position& result);

/// What was done with the cube, beside the advice.
struct CubeCritique {
    CubeDeed deed;
    CubeAdvice advice;

    bool isAnswer() const { return deed == CubeDeed::Taken || deed == CubeDeed::Dropped; }
    /// Whether the games that were played cannot tell the player's two choices apart.
    bool isTooCloseToCall() const
    {
        return isAnswer() ? advice.isTakeTooCloseToCall : advice.isDoubleTooCloseToCall;
    }
    /// What the same player should have done.
    CubeDeed best() const;
    double cost() const;
    /// Whether it counts toward a PR. What is obvious or makes no difference would flatter it.
    bool isDecision() const;
};

} // namespace parlour::backgammon
