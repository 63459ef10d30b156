#include "model/backgammon/engine/Stakes.h"

#include <cmath>

namespace parlour::backgammon {
namespace {

struct Corner {
    double chance;
    double worth;
};

double between(Corner left, Corner right, double chance)
{
    return right.chance > left.chance
               ? std::lerp(left.worth, right.worth, (chance - left.chance) / (right.chance - left.chance))
               : right.worth;
}

} // namespace

Stakes::Stakes(const Game& game, const Worth& worth)
    : m_owner(game.cube.owner), m_isForMoney(!game.terms.length)
{
    Game raised = game;
    // One height beyond the last that can be doubled to, so that a double which is not allowed has a price
    // too.
    for (int spare = 2; spare > 0; raised.cube = {2 * raised.cube.value, Side::White}) {
        Height& height = m_heights.emplace_back();
        for (const Side side : bothSides) {
            for (const Margin margin : allMargins)
                height.wins[side][static_cast<int>(margin) - 1] = worth(side, raised.pointsFor(margin));
            Game asked = raised.withRoll(side, std::nullopt);
            asked.cube.owner = side;
            height.isAlive[side] = !asked.whyNoDouble();
        }
        if (!height.isAlive[Side::White] && !height.isAlive[Side::Red])
            --spare;
    }
}

bool Stakes::mayDouble(Side side, Turned cube) const
{
    return cube.owner != opponent(side) && m_heights[cube.times].isAlive[side];
}

double Stakes::ofWin(Side winner, Margin margin, Turned cube) const
{
    return m_heights[cube.times].wins[winner][static_cast<int>(margin) - 1];
}

double Stakes::ofMeanWin(Side winner, const Chances& chances, Turned cube) const
{
    const auto& [single, gammon, backgammon] = m_heights[cube.times].wins[winner];
    if (chances.win <= 0)
        return single;
    return single + (std::min(chances.gammon, chances.win) * (gammon - single) +
                     std::min(chances.backgammon, chances.win) * (backgammon - gammon)) /
                        chances.win;
}

double Stakes::dead(Side side, const Chances& chances, Turned cube) const
{
    return std::lerp(-ofMeanWin(opponent(side), chances.flipped(), cube), ofMeanWin(side, chances, cube),
                     chances.win);
}

// The chance to win at which the other side does as well to take a double as to drop it.
double Stakes::cashPoint(Side side, const Chances& chances, Turned cube) const
{
    const Side other = opponent(side);
    const Turned taken = cube.by(side);
    const Corner low = mayDouble(other, taken) ? Corner{1 - cashPoint(other, chances.flipped(), taken),
                                                        -ofWin(other, Margin::Single, taken)}
                                               : Corner{0, -ofMeanWin(other, chances.flipped(), taken)};
    const double share =
        (ofWin(side, Margin::Single, cube) - low.worth) / (ofMeanWin(side, chances, taken) - low.worth);
    return std::lerp(low.chance, 1.0, std::clamp(share, 0.0, 1.0));
}

double Stakes::live(Side side, const Chances& chances, Turned cube) const
{
    const Side other = opponent(side);
    const Corner lost{0, -ofMeanWin(other, chances.flipped(), cube)};
    const Corner won{1, ofMeanWin(side, chances, cube)};
    const Corner drop = mayDouble(other, cube) ? Corner{1 - cashPoint(other, chances.flipped(), cube),
                                                        -ofWin(other, Margin::Single, cube)}
                                               : lost;
    const Corner cash = mayDouble(side, cube)
                            ? Corner{cashPoint(side, chances, cube), ofWin(side, Margin::Single, cube)}
                            : won;
    if (chances.win < drop.chance)
        return between(lost, drop, chances.win);
    return chances.win < cash.chance ? between(drop, cash, chances.win) : between(cash, won, chances.win);
}

double Stakes::inPoints(Side side, double worth) const
{
    const double loss = -ofWin(opponent(side), Margin::Single, cube());
    return 2 * (worth - loss) / (ofWin(side, Margin::Single, cube()) - loss) - 1;
}

Payoffs Stakes::payoffs(Side side) const
{
    if (m_isForMoney)
        return {};
    const auto& own = m_heights.front().wins[side];
    const auto& theirs = m_heights.front().wins[opponent(side)];
    const double point = (own[0] + theirs[0]) / 2;
    return {(own[1] - own[0]) / point, (own[2] - own[1]) / point, (theirs[1] - theirs[0]) / point,
            (theirs[2] - theirs[1]) / point};
}

} // namespace parlour::backgammon
