#pragma once

#include "model/backgammon/engine/Chances.h"

namespace parlour::backgammon {

/// What a game is played for: the worth of each result at each height of the cube, and who may turn it. Worth
/// is zero-sum. For money it is points, and in a match it is the chance to win that, from -1 to 1.
class Stakes {
public:
    /// What it is worth to `winner` to win this game with so many points.
    using Worth = std::function<double(Side winner, int points)>;

    /// The cube, by how often it has been turned since the game stood as given.
    struct Turned {
        int times = 0;
        std::optional<Side> owner = {};

        Turned by(Side doubler) const { return {times + 1, opponent(doubler)}; }
    };

    Stakes(const Game& game, const Worth& worth);

    Turned cube() const { return {0, m_owner}; }
    bool mayDouble(Side side, Turned cube) const;
    double ofWin(Side winner, Margin margin, Turned cube) const;

    /// The worth to `side` if the cube is never turned again.
    double dead(Side side, const Chances& chances, Turned cube) const;
    /// The worth to `side` if every double comes at the very moment when taking and dropping are equal.
    double live(Side side, const Chances& chances, Turned cube) const;

    /// A worth on the scale on which a plain loss, with the cube as it stands, is -1 and a plain win is 1.
    double inPoints(Side side, double worth) const;
    /// For choosing a play. The Jacoby rule is left out, since the cube is likely to be turned before the
    /// end.
    Payoffs payoffs(Side side) const;

private:
    struct Height {
        PerSide<std::array<double, 3>> wins;
        PerSide<bool> isAlive;
    };

    double ofMeanWin(Side winner, const Chances& chances, Turned cube) const;
    double cashPoint(Side side, const Chances& chances, Turned cube) const;

    std::optional<Side> m_owner;
    bool m_isForMoney;
    std::vector<Height> m_heights;
};

} // namespace parlour::backgammon
