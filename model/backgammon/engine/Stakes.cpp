#include "model/backgammon/engine/Stakes.h"

#include <algorithm>

namespace parlour::backgammon {

Stakes::Stakes(const Game& game, const Worth& worth) : m_owner(game.cube.owner)
{
    Game raised = game;
    for (bool isAlive = true; isAlive; raised.cube = {2 * raised.cube.value, Side::White}) {
        Height& height = m_heights[m_heightCount++];
        for (const Side side : bothSides) {
            for (const Margin margin : allMargins)
                height.wins[side][static_cast<int>(margin) - 1] = worth(side, raised.pointsFor(margin));
            Game asked = raised.withRoll(side, std::nullopt);
            asked.cube.owner = side;
            height.isAlive[side] = m_heightCount < mostHeights && !asked.whyNoDouble();
        }
        isAlive = height.isAlive[Side::White] || height.isAlive[Side::Red];
    }

    for (int times = 0; times < m_heightCount; ++times) {
        for (const Side side : bothSides) {
            if (m_heights[times].isAlive[side])
                m_heights[times].occasions[side] = findOccasion(side, times);
        }
    }

    if (!game.terms.length)
        return;
    for (const Side side : bothSides) {
        const auto& own = m_heights.front().wins[side];
        const auto& theirs = m_heights.front().wins[opponent(side)];
        m_payoffs[side] = {(own[1] - own[0]) / point(), (own[2] - own[1]) / point(),
                           (theirs[1] - theirs[0]) / point(), (theirs[2] - theirs[1]) / point()};
    }
}

Occasion Stakes::findOccasion(Side doubler, int times) const
{
    const Turned before{times};
    const Turned after{times + 1};
    const auto gammonPrice = [this](Side winner, Turned cube) {
        return (ofWin(winner, Margin::Gammon, cube) - ofWin(winner, Margin::Single, cube)) / point(cube);
    };
    const auto changeInGammons = [&](Side winner) {
        const double change = gammonPrice(winner, after) - gammonPrice(winner, before);
        return static_cast<float>(std::clamp(change / 2, -1.0, 1.0));
    };
    const auto gainOf = [&](Side winner) {
        return ofWin(winner, Margin::Single, after) - ofWin(winner, Margin::Single, before);
    };
    const double gain = gainOf(doubler);
    const double risk = gainOf(opponent(doubler));

    Occasion occasion;
    occasion[Respect::OwnGammons] = changeInGammons(doubler);
    occasion[Respect::TheirGammons] = changeInGammons(opponent(doubler));
    occasion[Respect::Risk] = risk == gain ? 0 : static_cast<float>((risk - gain) / (risk + gain));
    occasion[Respect::Centred] =
        times == 0 && !m_owner && m_heights.front().isAlive[opponent(doubler)] ? 1 : 0;
    return occasion;
}

double Stakes::dead(Side side, const Chances& chances) const
{
    const auto ofWins = [this](Side winner, const Chances& own) {
        const auto& [single, gammon, backgammon] = m_heights.front().wins[winner];
        return own.win * single + own.gammon * (gammon - single) + own.backgammon * (backgammon - gammon);
    };
    return ofWins(side, chances) - ofWins(opponent(side), chances.flipped());
}

double Stakes::point(Turned cube) const
{
    return (ofWin(Side::White, Margin::Single, cube) + ofWin(Side::Red, Margin::Single, cube)) / 2;
}

double Stakes::inPoints(Side side, double worth) const
{
    return 1 + (worth - ofWin(side, Margin::Single, cube())) / point();
}

Game withoutCube(Game game)
{
    game.terms.cubeLimit = game.cube.value;
    game.terms.hasJacoby = false;
    return game;
}

} // namespace parlour::backgammon
