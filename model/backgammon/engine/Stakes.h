#pragma once

#include "model/backgammon/engine/Chances.h"
#include "model/backgammon/rules/Game.h"

#include <functional>

namespace parlour::backgammon {

/// The cube, by how often it has been turned since the game stood as given.
struct Turned {
    /// No search follows the cube further.
    static constexpr int mostTimes = 4;

    int times = 0;
    std::optional<Side> owner = {};

    constexpr Turned by(Side doubler) const { return {times + 1, opponent(doubler)}; }
};

/// What a game is played for: the worth of each result at each height of the cube, and who may turn it. Worth
/// is zero-sum. For money it is points, and in a match it is the chance to win that, from -1 to 1.
class Stakes {
public:
    static constexpr int mostHeights = Turned::mostTimes + 2;

    /// What it is worth to `winner` to win this game with so many points.
    using Worth = std::function<double(Side winner, int points)>;

    Stakes(const Game& game, const Worth& worth);

    Turned cube() const { return {0, m_owner}; }
    /// How many heights there are, from the present one up. Nobody may double at the last.
    int heights() const { return m_heightCount; }

    bool mayDouble(Side side, Turned cube) const
    {
        return cube.owner != opponent(side) && m_heights[cube.times].isAlive[side];
    }

    double ofWin(Side winner, Margin margin, Turned cube) const
    {
        return m_heights[cube.times].wins[winner][static_cast<int>(margin) - 1];
    }

    /// The worth to `side` if the cube is never turned again.
    double dead(Side side, const Chances& chances) const;

    /// A worth on the scale on which a plain loss, with the cube as it stands, is -1 and a plain win is 1.
    double inPoints(Side side, double worth) const;
    /// The worth of one such point.
    double point(Turned cube = {}) const;

    /// What `side`'s next double would be like.
    const Occasion& occasion(Side side, Turned cube) const { return m_heights[cube.times].occasions[side]; }

    /// For cubeless equity. The Jacoby rule is left out, since the cube is likely to be turned before the
    /// end.
    const Payoffs& payoffs(Side side) const { return m_payoffs[side]; }

private:
    struct Height {
        PerSide<std::array<double, allMargins.size()>> wins;
        PerSide<bool> isAlive;
        PerSide<Occasion> occasions;
    };

    Occasion findOccasion(Side doubler, int times) const;

    std::optional<Side> m_owner;
    std::array<Height, mostHeights> m_heights{};
    int m_heightCount = 0;
    PerSide<Payoffs> m_payoffs;
};

/// `game` with its cube never to be turned again, and with gammons that count.
Game withoutCube(Game game);

} // namespace parlour::backgammon
