#pragma once

#include "model/backgammon/engine/Value.h"

namespace parlour::backgammon {

/// What the cube turned out to be worth in a position, at one score and for one way that it may stand.
/// All is in points at that cube, for the side that has just played.
class CubeLesson {
public:
    /// One that teaches nothing.
    CubeLesson() = default;
    /// `value` is for `side`, which is about to roll.
    CubeLesson(const Stakes& stakes, Turned cube, Side side, const Value& value);

    /// By how much `opinion` overrates the worth.
    float miss(const Opinion& opinion) const;
    void raise(float points) { m_aboveDead += points; }

    /// Half the square of what `opinion` misses the worth by, as a share of what the cube can be worth.
    float loss(const Opinion& opinion) const;
    /// Adds the slope of the loss for each of the opinion's figures.
    void addSlopes(const Opinion& opinion, Opinion& slopes) const;

private:
    struct Access {
        Occasion occasion;
        /// What each unit of efficiency adds to the worth.
        float gain = 0;
    };

    float relativeMiss(const Opinion& opinion) const;
    float room() const;

    Access m_own;
    Access m_theirs;
    float m_aboveDead = 0;
};

} // namespace parlour::backgammon
