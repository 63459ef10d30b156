#include "model/backgammon/analysis/Outlook.h"

#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/PlayOut.h"

#include <cmath>

namespace parlour::backgammon {
namespace {

/// Each pair of first rolls once. A count of 100 is then seldom out by more than two.
constexpr int gamesInAnOutlook = 1296;

} // namespace

bool Course::hitsIn(Zone zone) const
{
    const Zone theirs{Point(zone.highest).opposite().number(), Point(zone.lowest).opposite().number()};
    return losesAStoneIn(theirs, opponent(m_mover), 2);
}

bool Course::losesAStoneIn(Zone zone, Side side, std::size_t firstRoll) const
{
    for (std::size_t roll = firstRoll; roll < m_positions.size(); roll += 2) {
        if (Shape(m_positions[roll], side).stonesIn(zone) < Shape(m_positions[roll - 1], side).stonesIn(zone))
            return true;
    }
    return false;
}

void Outlook::playOnTo(std::size_t length)
{
    if (!m_lines.empty() && m_lines.front().first.positions.size() >= length)
        return;
    m_lines.resize(gamesInAnOutlook, {{{m_better}, {0}}, {{m_worse}, {0}}});
    const Stakes stakes = stakesOf(m_game);
    const auto extend = [&](Line& line, RolloutDice dice) {
        for (std::size_t index = 1; index < length; ++index) {
            const Roll roll = dice.next();
            if (index < line.positions.size())
                continue;
            const Side side = index % 2 == 0 ? m_game.side : opponent(m_game.side);
            Position position = line.positions.back();
            double equity = line.equities.back();
            if (!position.isOver()) {
                const Reply reply = m_searcher.bestReply(position, side, roll, stakes, 0);
                position = reply.play.result;
                equity = stakes.inPoints(m_game.side, (side == m_game.side ? 1 : -1) * reply.value.worth());
            }
            line.positions.push_back(position);
            line.equities.push_back(equity);
        }
    };
    for (int game = 0; game < gamesInAnOutlook && !m_stop.stop_requested(); ++game) {
        extend(m_lines[game].first, {1, game});
        extend(m_lines[game].second, {1, game});
    }
}

// The worth comes from a regression over the pairs of games. Both have the same dice, so what the event
// brings is not mistaken for the luck that brought it.
Frequency Outlook::of(Horizon horizon, const Event& happens)
{
    const std::size_t length = 2 * static_cast<std::size_t>(horizon) + 1;
    playOnTo(length);
    if (m_stop.stop_requested())
        return {};
    const auto countIn = [&](const Line& line) {
        return happens({std::span(line.positions).first(length), m_game.side}) ? 1.0 : 0.0;
    };

    // Each is a mean.
    double better = 0;
    double worse = 0;
    double square = 0;
    double cost = 0;
    double product = 0;
    for (const auto& [one, other] : m_lines) {
        const double inOne = countIn(one);
        const double inOther = countIn(other);
        const double gap = one.equities[length - 1] - other.equities[length - 1];
        better += inOne / gamesInAnOutlook;
        worse += inOther / gamesInAnOutlook;
        square += std::abs(inOne - inOther) / gamesInAnOutlook;
        cost += gap / gamesInAnOutlook;
        product += (inOne - inOther) * gap / gamesInAnOutlook;
    }

    const double gain = better - worse;
    const double variance = square - gain * gain;
    constexpr double standardErrors = 3;
    return {.better = static_cast<int>(std::lround(100 * better)),
            .worse = static_cast<int>(std::lround(100 * worse)),
            .worth = variance > 1e-6 ? gain * (product - gain * cost) / variance : 0,
            .isClear =
                std::abs(gain) > standardErrors * std::sqrt(std::max(0.0, variance) / gamesInAnOutlook)};
}

Frequency Outlook::ofHolding(Point point)
{
    return of(Horizon::Near, [point](const Course& course) { return course.end().holds(point); });
}

Frequency Outlook::ofPrime(int length)
{
    return of(Horizon::Near,
              [length](const Course& course) { return std::ssize(course.end().prime()) >= length; });
}

Frequency Outlook::ofShots()
{
    return of(Horizon::Far, [](const Course& course) { return course.hitsIn(zone::beyondHome); });
}

} // namespace parlour::backgammon
