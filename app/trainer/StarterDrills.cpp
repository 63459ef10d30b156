#include "app/trainer/StarterDrills.h"

#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/Xgid.h"

#include <QStringList>

#include <map>

namespace parlour::backgammon {
namespace {

QStringList openingRolls()
{
    QStringList ids;
    for (const Roll roll : allRolls) {
        if (!roll.isDouble())
            ids << Xgid::write(Game::at(Position::start(), Side::White, roll));
    }
    return ids;
}

/// Two each of no double, double and take, and double and drop, both in races and with contact. A game gives
/// one at most.
QStringList cubeDecisions(const Weights& weights, std::uint64_t seed)
{
    constexpr int ofEachSort = 2;
    constexpr int sorts = 6;
    const auto isTelling = [](double gap) { return std::abs(gap) >= 0.07 && std::abs(gap) <= 0.3; };
    const DiceSource dice = fairDice(seed);
    Player player(weights, Level::Expert);
    Player master(weights, Level::Master);
    std::map<std::tuple<Stage, bool, bool>, int> counts;
    QStringList ids;
    while (ids.size() < sorts * ofEachSort) {
        for (Game game = Game::at(Position::start()); !game.victory;) {
            const auto suits = [&](const CubeAdvice& advice) {
                const bool isWanted =
                    counts[{stageOf(game.position), advice.shouldDouble(), advice.shouldTake()}] < ofEachSort;
                return isWanted && (advice.shouldDouble() || advice.shouldTake()) &&
                       isTelling(advice.ifDoubled() - advice.ifKept) &&
                       std::abs(advice.ifTaken - CubeAdvice::ifDropped) >= 0.07;
            };
            if (game.side == Side::White && suits(player.weighCube(game))) {
                if (const CubeAdvice advice = master.weighCube(game); suits(advice)) {
                    ++counts[{stageOf(game.position), advice.shouldDouble(), advice.shouldTake()}];
                    ids << Xgid::write(game);
                    break;
                }
            }
            game = game.withRoll(game.side, Roll::from(dice));
            game = game.played(player.decide(game).steps);
        }
    }
    return ids;
}

} // namespace

QByteArray starterDrills(const Weights& weights, std::uint64_t seed)
{
    // They take turns, so that a first day has some of each.
    QStringList lines = openingRolls();
    qsizetype place = 2;
    for (const QString& id : cubeDecisions(weights, seed)) {
        lines.insert(std::min(place, lines.size()), id);
        place += 2;
    }
    return lines.join(u'\n').toLatin1() + '\n';
}

} // namespace parlour::backgammon
