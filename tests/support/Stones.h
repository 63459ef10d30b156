#pragma once

#include "model/backgammon/rules/Position.h"

namespace parlour::test {

/// The point of each stone, in its owner's numbering. The rest are off.
inline backgammon::Position stonesOn(const std::vector<int>& white, const std::vector<int>& red)
{
    using namespace backgammon;
    Position position;
    for (const Side side : bothSides) {
        for (const int number : side == Side::White ? white : red)
            position.place(side, Point(number), position.stones(side, Point(number)) + 1);
    }
    return position;
}

} // namespace parlour::test
