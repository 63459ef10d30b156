#include "model/race/formats/RaceText.h"
#include "model/race/rules/Odds.h"
#include "tests/benchmarks/Timing.h"

#include <cstdio>

using namespace parlour;
using namespace parlour::race;

namespace {

constexpr int sampledGames = 10'000;

// The peer: playing games, which gives two digits where the odds give nine.
double sampleChanceOfA(const Board& board)
{
    const DiceSource dice = fairDice(1);
    const auto roundsAlone = [&] {
        int rounds = 0;
        for (Square square; square != board.finish();) {
            const Move move = board.move(square, dice());
            square = move.to;
            rounds += move.effect == Kind::MissTurn ? 2 : 1;
        }
        return rounds;
    };
    int wins = 0;
    for (int game = 0; game < sampledGames; ++game) {
        const int first = roundsAlone();
        wins += first <= roundsAlone() ? 1 : 0;
    }
    return static_cast<double>(wins) / sampledGames;
}

void measure(const char* name, const QString& between)
{
    const Board board = RaceText::readBoard(Scanner(QString(u'>' + between + u'$'))).value();
    std::optional<Odds> odds;
    const double seconds = test::medianSeconds(3, [&] { odds = Odds::of(board); });
    std::printf("%-34s %9.2f ms  A %.9f  %.4g rounds  doubt %.1g", name, seconds * 1e3,
                odds->chances()[Kid::A], odds->meanRounds(), odds->lengthDoubt());
    if (odds->meanRounds() < 2000) {
        double chance = 0;
        const double sampling = test::medianSeconds(1, [&] { chance = sampleChanceOfA(board); });
        std::printf("   | %d games: %.1f ms  A %.3f", sampledGames, sampling * 1e3, chance);
    }
    std::puts("");
}

} // namespace

int main()
{
    const QString ordinary = "---#<---X---<X<-----";
    measure("100 squares, ordinary", ordinary.repeated(5).left(98));
    measure("100 squares, traps at the end", QString(50, u'X') + QString("#####-").repeated(8));
    measure("1,000 squares, no #", QString(ordinary).replace(u'#', u'-').repeated(50).left(998));
    measure("1,000 squares, ordinary", ordinary.repeated(50).left(998));
    measure("1,000 squares of #####-", QString("#####-").repeated(167).left(998));
    measure("1,000 squares, traps at the end", QString(926, u'X') + QString("#####-").repeated(12));
}
