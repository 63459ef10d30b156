#include "model/backgammon/engine/Value.h"

#include <algorithm>

namespace parlour::backgammon {

Value Value::flipped() const
{
    Value other;
    other.chances = chances.flipped();
    std::ranges::transform(m_worths, other.m_worths.begin(), std::negate());
    return other;
}

void Value::add(const Value& other, double part)
{
    chances.add(other.chances, part);
    for (std::size_t place = 0; place < m_worths.size(); ++place)
        m_worths[place] += part * other.m_worths[place];
}

void Value::raiseTo(const Value& other)
{
    if (other.chances.win > chances.win)
        chances = other.chances;
    for (std::size_t place = 0; place < m_worths.size(); ++place)
        m_worths[place] = std::max(m_worths[place], other.m_worths[place]);
}

Value Value::withBestCube(const Stakes& stakes, Side side) const
{
    Value best = *this;
    for (int times = 0; times < Turned::mostTimes; ++times) {
        const Turned cube = times == 0 ? stakes.cube() : Turned{times, side};
        if (stakes.mayDouble(side, cube)) {
            const double doubled = std::min((*this)[cube.by(side)], stakes.ofWin(side, Margin::Single, cube));
            best[cube] = std::max(best[cube], doubled);
        }
    }
    return best;
}

} // namespace parlour::backgammon
