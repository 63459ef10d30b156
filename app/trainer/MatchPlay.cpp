#include "app/trainer/MatchPlay.h"

#include <QString>

namespace parlour::backgammon {

double measureChance(const Weights& weights, const MatchTable& table, MatchTable::Score score, int games,
                     const RolloutPlan& plan)
{
    // Each side makes each opening roll.
    const Stakes stakes = table.stakes(score.game());
    Searcher searcher(weights);
    std::vector<RolloutStart> starts;
    for (const Side opener : bothSides) {
        for (const Roll roll : allRolls) {
            if (roll.isDouble())
                continue;
            Game game = score.game().withRoll(opponent(opener), std::nullopt);
            game.position = searcher.choose(Position::start(), opener, roll, stakes, wideReach).play.result;
            starts.push_back({game});
        }
    }

    const auto count = static_cast<int>(starts.size());
    double worth = 0;
    for (int index = 0; index < count; ++index) {
        // Both sides get the same dice after the same opening, so that most of their luck cancels.
        RolloutPlan own = plan;
        own.seed = plan.seed * count + index % (count / 2);
        Rollout rollout(weights, {starts[index]}, own, table);
        rollout.play((games + count - 1) / count);
        const double sign = starts[index].game.side == Side::White ? 1 : -1;
        worth += sign * rollout.mean(0).worth / count;
    }
    return (worth + 1) / 2;
}

QByteArray sourceOf(std::span<const MatchTable::Entry> entries)
{
    QString source = "// Made by parlour-trainer --match-equity: resources/docs/engine.md has the command.\n";
    for (const auto& [score, chance] : entries) {
        source += QString("{{%1, %2%3}, %4},\n")
                      .arg(score.leader)
                      .arg(score.trailer)
                      .arg(score.isCrawford ? ", true" : "")
                      .arg(chance, 0, 'f', 5);
    }
    return source.toUtf8();
}

} // namespace parlour::backgammon
