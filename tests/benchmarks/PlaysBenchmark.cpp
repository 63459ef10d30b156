#include "model/backgammon/rules/Turn.h"
#include "tests/benchmarks/Timing.h"
#include "tests/support/RandomGames.h"

#include <cstdio>
#include <set>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

// The peer: every order of single steps, with a set to drop the repeats.
void searchPlainly(const Turn& turn, std::set<Position>& results)
{
    if (turn.isComplete() && !turn.steps().empty() && !turn.deadEnd())
        results.insert(turn.position());
    for (const Die die : distinct(turn.diceLeft())) {
        for (const Point from : turn.position().occupiedBehind(turn.side(), Point::off())) {
            if (const auto step = judgeStep(turn.position(), turn.side(), from, die))
                searchPlainly(turn.after(*step), results);
        }
    }
}

template <typename Count>
std::size_t measure(const char* name, int runs, const std::vector<Position>& positions, Count count)
{
    std::size_t plays = 0;
    const double seconds = test::medianSeconds(runs, [&] {
        plays = 0;
        for (const Position& position : positions) {
            for (const Roll roll : allRolls)
                plays += count(position, roll);
        }
    });
    std::printf("%-16s %10.0f rolls a second   (%zu plays)\n", name,
                static_cast<double>(positions.size() * allRolls.size()) / seconds, plays);
    return plays;
}

} // namespace

int main()
{
    const auto positions = test::positionsFromPlay(100, 1);
    std::printf("%zu positions from random games, all 21 rolls, one core\n", positions.size());
    std::vector<Play> plays;
    const auto generated = measure("generatePlays", 9, positions, [&](const Position& position, Roll roll) {
        generatePlays(position, Side::White, roll, plays);
        return plays.size();
    });
    const auto searched = measure("plain search", 1, positions, [](const Position& position, Roll roll) {
        std::set<Position> results;
        searchPlainly(Turn(position, Side::White, roll), results);
        return results.size();
    });
    return generated == searched ? 0 : 1;
}
