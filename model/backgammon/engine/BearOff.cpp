#include "model/backgammon/engine/BearOff.h"

namespace parlour::backgammon {
namespace {

using Index = std::uint16_t;

constexpr auto binomials = [] {
    std::array<std::array<int, Point::homeSize + 1>, Position::stonesPerSide + Point::homeSize + 1> table{};
    for (std::size_t n = 0; n < table.size(); ++n) {
        table[n][0] = 1;
        for (std::size_t k = 1; n > 0 && k < table[n].size(); ++k)
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
    }
    return table;
}();

constexpr int homeCount = binomials.back().back();

// Homes are ranked by the stones on or behind each point. A step lowers some of those counts and raises none,
// so it always leads to an earlier home.
Index indexOf(const Position& position, Side side)
{
    int index = 0;
    int behind = 0;
    for (int depth = 1; depth <= Point::homeSize; ++depth) {
        behind += position.stones(side, Point(Point::homeSize + 1 - depth));
        index += binomials[behind + depth - 1][depth];
    }
    return static_cast<Index>(index);
}

void listHomes(Position home, int number, std::vector<Position>& homes)
{
    if (number > Point::homeSize) {
        homes[indexOf(home, Side::White)] = home;
        return;
    }
    for (int count = home.stones(Side::White, Point::off()); count >= 0; --count) {
        home.place(Side::White, Point(number), count);
        listHomes(home, number + 1, homes);
    }
}

} // namespace

const BearOff& BearOff::table()
{
    static const BearOff table;
    return table;
}

BearOff::BearOff() : m_rolls(homeCount), m_means(homeCount), m_worst(homeCount)
{
    std::vector<Position> homes(homeCount);
    listHomes({}, 1, homes);
    std::vector<Outcomes> best(homeCount);
    m_rolls.front().front() = 1;
    for (const Position& home : std::span(homes).subspan(1))
        solve(home, best);
}

void BearOff::solve(const Position& home, std::vector<Outcomes>& best)
{
    const Index index = indexOf(home, Side::White);
    const auto keepBetter = [&](Index& kept, Index other) {
        if (kept == index || m_means[other] < m_means[kept])
            kept = other;
    };

    // The best end of a roll is its first step, and then the best that is known from there.
    std::array<std::array<Index, Die::faces + 1>, Die::faces + 1> pairs{};
    std::ranges::for_each(pairs, [index](auto& row) { row.fill(index); });
    for (int pips = 1; pips <= Die::faces; ++pips) {
        auto& repeats = best[index][pips];
        repeats.fill(index);
        for (int number = 1; number <= Point::homeSize; ++number) {
            if (home.stones(Side::White, Point(number)) == 0)
                continue;
            const auto step = judgeStep(home, Side::White, Point(number), Die(pips));
            if (!step)
                continue;
            Position after = home;
            after.play(Side::White, *step);
            const Index next = indexOf(after, Side::White);
            for (std::size_t earlier = 0; earlier < repeats.size(); ++earlier)
                keepBetter(repeats[earlier], earlier == 0 ? next : best[next][pips][earlier - 1]);
            for (int other = 1; other <= Die::faces; ++other)
                keepBetter(pairs[std::max(pips, other)][std::min(pips, other)], best[next][other].front());
        }
    }

    Rolls rest{};
    double mean = 1;
    for (const Roll roll : allRolls) {
        const int high = roll.high().pips();
        const Index next = roll.isDouble() ? best[index][high].back() : pairs[high][roll.low().pips()];
        mean += roll.share() * m_means[next];
        m_worst[index] = std::max<std::uint8_t>(m_worst[index], m_worst[next] + 1);
        for (std::size_t count = 0; count < rest.size(); ++count)
            rest[count] += static_cast<float>(roll.share()) * m_rolls[next][count];
    }
    std::copy(rest.begin(), rest.end() - 1, m_rolls[index].begin() + 1);
    m_means[index] = static_cast<float>(mean);
}

bool BearOff::covers(const Position& position)
{
    // Nine stones take three rolls or more, and a side that is home very seldom misses twice.
    const auto escapesGammon = [&](Side side) {
        return position.stones(side, Point::off()) > 0 ||
               Position::stonesPerSide - position.stones(opponent(side), Point::off()) > 8;
    };
    return std::ranges::all_of(bothSides,
                               [&](Side side) { return isHome(position, side) && escapesGammon(side); });
}

Chances BearOff::after(const Position& position, Side mover) const
{
    const Rolls& own = m_rolls[indexOf(position, mover)];
    const Rolls& theirs = m_rolls[indexOf(position, opponent(mover))];
    double win = 0;
    double doneSooner = 0;
    for (std::size_t count = 0; count < own.size(); ++count) {
        win += theirs[count] * doneSooner;
        doneSooner += own[count];
    }
    return {static_cast<float>(std::min(win, 1.0))};
}

int BearOff::numberOf(const Position& position, Side side)
{
    return indexOf(position, side);
}

int BearOff::rollsAtWorst(const Position& position, Side side) const
{
    return m_worst[indexOf(position, side)];
}

double BearOff::meanRolls(const Position& position, Side side) const
{
    return m_means[indexOf(position, side)];
}

} // namespace parlour::backgammon
