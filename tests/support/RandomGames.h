#pragma once

#include "model/backgammon/rules/Plays.h"

#include <random>

namespace parlour::test {

/// Every position of some games of random legal plays, each with White to move.
inline std::vector<backgammon::Position> positionsFromPlay(int games, unsigned seed)
{
    using namespace backgammon;
    const DiceSource dice = fairDice(seed);
    std::mt19937 choice(seed);
    std::vector<Position> positions;
    for (int game = 0; game < games; ++game) {
        for (Position position = Position::start(); !position.hasWon(Side::Red);
             position = position.swapped()) {
            positions.push_back(position);
            if (const auto plays = legalPlays(position, Side::White, Roll::from(dice)); !plays.empty())
                position = plays[choice() % plays.size()].result;
        }
    }
    return positions;
}

} // namespace parlour::test
