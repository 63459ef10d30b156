#include "app/trainer/SelfPlay.h"

#include "model/backgammon/engine/Evaluator.h"

namespace parlour::backgammon {
namespace {

// Untrained players can hit each other for ever.
constexpr int longestGame = 300;

/// How much equity a player may throw away at a turn. A lesson always holds the best play's chances,
/// whichever is made, so slips do no harm: they show the network the positions that it has to turn down, and
/// a beginner's.
double drawSloppiness(Random& random)
{
    constexpr std::array amounts{0.02, 0.02, 0.02, 0.05, 0.05, 0.05, 0.1, 0.1, 0.2, 0.6};
    return amounts[random() % amounts.size()];
}

void playGame(Evaluator& evaluator, Random& random, Lessons& lessons)
{
    const DiceSource dice = fairDice(random());
    const PerSide<double> sloppiness{{drawSloppiness(random), drawSloppiness(random)}};
    std::uniform_real_distribution<double> whim;
    const Payoffs money;

    Position position = Position::start();
    Side side = Side::White;
    for (int turn = 0; turn < longestGame && !Evaluator::isSettled(position); ++turn, side = opponent(side)) {
        const auto options = evaluator.options(position, side, Roll::from(dice));
        lessons[stageOf(position)].push_back(
            {side == Side::Red ? position : position.swapped(), bestOf(options, money).chances.flipped()});

        double mostAppeal = std::numeric_limits<double>::lowest();
        for (const Option& option : options) {
            if (const double appeal = money.equity(option.chances) + sloppiness[side] * whim(random);
                appeal > mostAppeal) {
                mostAppeal = appeal;
                position = option.play.result;
            }
        }
    }
}

} // namespace

Lessons playGames(const Weights& weights, int games, Random random)
{
    Evaluator evaluator(weights);
    Lessons lessons;
    for (int game = 0; game < games; ++game)
        playGame(evaluator, random, lessons);
    return lessons;
}

} // namespace parlour::backgammon
