#include "model/backgammon/analysis/Outlook.h"

#include <cmath>

namespace parlour::backgammon {

bool Course::hitsIn(Zone zone) const
{
    const Zone theirs{Point(zone.highest).opposite().number(), Point(zone.lowest).opposite().number()};
    return losesAStoneIn(theirs, opponent(m_mover), 2);
}

bool Course::losesAStoneIn(Zone zone, Side side, std::size_t firstRoll) const
{
    for (std::size_t roll = firstRoll; roll < m_moments.size(); roll += 2) {
        if (Shape(m_moments[roll].position, side).stonesIn(zone) <
            Shape(m_moments[roll - 1].position, side).stonesIn(zone))
            return true;
    }
    return false;
}

// The worth comes from a regression over the pairs of games. Both have the same dice, so what the event
// brings is not mistaken for the luck that brought it.
Frequency Outlook::of(Horizon horizon, const Event& happens)
{
    const int rolls = 2 * static_cast<int>(horizon);
    const auto lines = m_source(m_better, rolls);
    const auto otherLines = m_source(m_worse, rolls);
    if (!lines || !otherLines)
        return {};
    const auto countIn = [&](const Futures::Line& line) {
        return happens({std::span(line).first(rolls + 1), m_mover}) ? 1.0 : 0.0;
    };

    // Each is a mean.
    double better = 0;
    double worse = 0;
    double square = 0;
    double cost = 0;
    double product = 0;
    for (int game = 0; game < Futures::games; ++game) {
        const Futures::Line& one = (*lines)[game];
        const Futures::Line& other = (*otherLines)[game];
        const double inOne = countIn(one);
        const double inOther = countIn(other);
        const double gap = one[rolls].equity - other[rolls].equity;
        better += inOne / Futures::games;
        worse += inOther / Futures::games;
        square += std::abs(inOne - inOther) / Futures::games;
        cost += gap / Futures::games;
        product += (inOne - inOther) * gap / Futures::games;
    }

    const double gain = better - worse;
    const double variance = square - gain * gain;
    constexpr double standardErrors = 3;
    return {.better = static_cast<int>(std::lround(100 * better)),
            .worse = static_cast<int>(std::lround(100 * worse)),
            .worth = variance > 1e-6 ? gain * (product - gain * cost) / variance : 0,
            .isClear = std::abs(gain) > standardErrors * std::sqrt(std::max(0.0, variance) / Futures::games)};
}

Frequency Outlook::ofHolding(Point point)
{
    return of(Horizon::Near, [point](const Course& course) { return course.end().holds(point); });
}

Frequency Outlook::ofBoard(int points)
{
    return of(Horizon::Near, [points](const Course& course) { return course.end().homePoints() >= points; });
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
