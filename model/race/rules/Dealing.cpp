#include "model/race/rules/Dealing.h"

#include <algorithm>

namespace parlour::race {

Setup withEnoughDice(Setup setup, const DiceSource& dice)
{
    constexpr int mostDealt = 20'000;
    const Setup given = setup;
    if (Race(given, Supply::Live).isFinished())
        return setup;

    // All get the same number, which so tells nothing of who wins, and one to spare, which hides the end.
    const auto deal = [&](int count) {
        for (const Kid kid : setup.party) {
            Rolls& rolls = setup.rolls[kid];
            while (std::ssize(rolls) < count)
                rolls.push_back(dice());
            rolls.resize(std::max<std::size_t>(count, given.rolls[kid].size()));
        }
    };
    for (const int count : {mostDealt / 1000, mostDealt / 100, mostDealt / 10, mostDealt}) {
        deal(count);
        if (const Race race(setup, Supply::Live); race.isFinished()) {
            deal(std::ranges::max(race.standings(race.turnCount()), {}, &Standing::rollsUsed).rollsUsed + 1);
            return setup;
        }
    }
    deal(std::max(200, 2 * setup.board.size()));
    return setup;
}

Setup withNewDice(const Board& board, Party party, const DiceSource& dice)
{
    return withEnoughDice({.board = board, .party = party}, dice);
}

} // namespace parlour::race
