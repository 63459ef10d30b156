#include "model/backgammon/analysis/Futures.h"

#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/PlayOut.h"
#include "model/common/basics/Parallel.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace parlour::backgammon {
namespace {

void extend(Futures::Line& line, int rolls, RolloutDice dice, Searcher& searcher, Side mover,
            const Stakes& stakes)
{
    for (int count = 1; count <= rolls; ++count) {
        const Roll roll = dice.next();
        if (count < std::ssize(line))
            continue;
        Futures::Moment moment = line.back();
        if (!moment.position.isOver()) {
            const Side side = count % 2 == 0 ? mover : opponent(mover);
            const Reply reply = searcher.bestReply(moment.position, side, roll, stakes, 0);
            moment = {reply.play.result,
                      stakes.inPoints(mover, (side == mover ? 1 : -1) * reply.value.worth())};
        }
        line.push_back(moment);
    }
}

} // namespace

std::shared_ptr<const Futures::Lines> Futures::from(const Weights& weights, const Game& game,
                                                    const Position& result, int rolls,
                                                    const std::stop_token& stop)
{
    if (std::exchange(m_game, game) != game)
        m_kept.clear();
    auto kept =
        std::ranges::find(m_kept, result, [](const auto& lines) { return lines->front().front().position; });
    if (kept == m_kept.end())
        kept = m_kept.insert(kept, std::make_shared<Lines>(games, Line{{result}}));
    if (std::ssize((*kept)->front()) > rolls)
        return *kept;

    Lines lines = **kept;
    const Stakes stakes = stakesOf(game);
    std::deque<Searcher> searchers;
    while (std::ssize(searchers) < coreCount())
        searchers.emplace_back(weights);
    inParallel(games, coreCount(), [&](int index, int thread) {
        if (!stop.stop_requested())
            extend(lines[index], rolls, {1, index}, searchers[thread], game.side, stakes);
    });
    if (stop.stop_requested())
        return nullptr;
    *kept = std::make_shared<Lines>(std::move(lines));
    return *kept;
}

} // namespace parlour::backgammon
