#include "model/backgammon/engine/CubeModel.h"

#include <algorithm>

namespace parlour::backgammon {

namespace {

/// A point on the graph of worth against the chance to win.
struct Corner {
    double chance;
    double worth;

    Corner flipped() const { return {1 - chance, -worth}; }
};

double between(Corner left, Corner right, double chance)
{
    if (right.chance <= left.chance)
        return right.worth;
    return left.worth + (right.worth - left.worth) * (chance - left.chance) / (right.chance - left.chance);
}

/// The graphs of one side's worth, for a game in which each side's share of gammons stays as it is.
class Graphs {
public:
    Graphs(const Stakes& stakes, Side side, const Chances& chances) : m_side(side), m_win(chances.win)
    {
        findMeanWins(stakes, side, chances);
        findMeanWins(stakes, opponent(side), chances.flipped());
        for (int times = stakes.heights() - 1; times >= 0; --times) {
            for (const Side doubler : bothSides)
                m_cashes[times][doubler] = findCash(stakes, doubler, times);
        }
    }

    double dead(int times) const { return (1 - m_win) * lost(times).worth + m_win * won(times).worth; }

    /// No handling of the cube makes a game worth more than to win it.
    double bound(double worth, int times) const
    {
        return std::max(lost(times).worth, std::min(worth, won(times).worth));
    }

    double live(Turned cube) const
    {
        const Corner lost = this->lost(cube.times);
        const Corner won = this->won(cube.times);
        const Corner drop = cube.owner == m_side ? lost : m_cashes[cube.times][opponent(m_side)].flipped();
        const Corner cash = cube.owner == opponent(m_side) ? won : m_cashes[cube.times][m_side];
        if (m_win < drop.chance)
            return between(lost, drop, m_win);
        return m_win < cash.chance ? between(drop, cash, m_win) : between(cash, won, m_win);
    }

private:
    Corner won(int times) const { return {1, m_meanWins[times][m_side]}; }
    Corner lost(int times) const { return {0, -m_meanWins[times][opponent(m_side)]}; }

    void findMeanWins(const Stakes& stakes, Side winner, const Chances& chances)
    {
        const double perWin = chances.win > 0 ? 1.0 / chances.win : 0;
        const double gammons = std::min(1.0, chances.gammon * perWin);
        const double backgammons = std::min(gammons, chances.backgammon * perWin);
        for (int times = 0; times < stakes.heights(); ++times) {
            m_meanWins[times][winner] =
                (1 - gammons) * stakes.ofWin(winner, Margin::Single, {times}) +
                (gammons - backgammons) * stakes.ofWin(winner, Margin::Gammon, {times}) +
                backgammons * stakes.ofWin(winner, Margin::Backgammon, {times});
        }
    }

    /// Where the other side does as well to take a double as to drop it. Without a double, that is the game's
    /// end.
    Corner findCash(const Stakes& stakes, Side doubler, int times) const
    {
        if (!stakes.mayDouble(doubler, {times}))
            return {1, m_meanWins[times][doubler]};
        const double dropped = stakes.ofWin(doubler, Margin::Single, {times});
        const Corner low = m_cashes[times + 1][opponent(doubler)].flipped();
        const double share = (dropped - low.worth) / (m_meanWins[times + 1][doubler] - low.worth);
        return {low.chance + (1 - low.chance) * std::clamp(share, 0.0, 1.0), dropped};
    }

    Side m_side;
    double m_win;
    std::array<PerSide<double>, Stakes::mostHeights> m_meanWins;
    /// Each from the doubler's view.
    std::array<PerSide<Corner>, Stakes::mostHeights> m_cashes;
};

} // namespace

Value valueAtAGlance(const Stakes& stakes, Side side, const Opinion& opinion)
{
    const Graphs graphs(stakes, side, opinion.chances);
    const auto gainOf = [&](Turned cube) { return graphs.live(cube) - graphs.dead(cube.times); };
    const auto efficiencyOf = [&](Side doubler, Turned cube) -> double {
        const Efficiency& efficiency = doubler == side ? opinion.ownEfficiency : opinion.theirEfficiency;
        return std::clamp(efficiency.on(stakes.occasion(doubler, cube)), 0.F, Efficiency::greatest);
    };
    const auto owned = [&](Turned cube) {
        return graphs.bound(graphs.dead(cube.times) + efficiencyOf(*cube.owner, cube) * gainOf(cube),
                            cube.times);
    };

    Value value;
    value.chances = opinion.chances;
    for (int times = 1; times < std::min(stakes.heights(), Turned::mostTimes + 1); ++times) {
        for (const Side owner : bothSides)
            value[{times, owner}] = owned({times, owner});
    }

    const Turned cube = stakes.cube();
    if (cube.owner) {
        value[cube] = owned(cube);
        return value;
    }
    // Both have a centred cube, so each efficiency counts for as much as that side has to gain.
    const double own = efficiencyOf(side, cube);
    const double mean = (own + efficiencyOf(opponent(side), cube)) / 2;
    const double bothGains = gainOf({0, side}) - gainOf({0, opponent(side)});
    value[cube] = graphs.bound(graphs.dead(0) + mean * gainOf(cube) + (own - mean) * bothGains, 0);
    return value;
}

} // namespace parlour::backgammon
