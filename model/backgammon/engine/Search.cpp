#include "model/backgammon/engine/Search.h"

#include "model/common/basics/Parallel.h"

namespace parlour::backgammon {

Search::Search(const Weights& weights, std::stop_token stop) : m_weights(weights), m_stop(std::move(stop))
{
    m_searchers.emplace_back(weights);
}

std::optional<Value> Search::beforeRoll(const Position& position, Side side, const Stakes& stakes,
                                        Depth depth)
{
    if (depth == Depth::Glance || position.isOver())
        return m_searchers.front().beforeRoll(position, side, stakes, 0);

    constexpr int rolls = allRolls.size();
    const int threads = depth == Depth::ThreePly ? std::min(coreCount(), rolls) : 1;
    while (std::ssize(m_searchers) < threads)
        m_searchers.emplace_back(m_weights);

    std::array<Value, rolls> values;
    inParallel(rolls, threads, [&](int index, int thread) {
        const int pliesLeft = static_cast<int>(depth) - 1;
        if (!m_stop.stop_requested())
            values[index] =
                m_searchers[thread].bestReply(position, side, allRolls[index], stakes, pliesLeft).value;
    });
    if (m_stop.stop_requested())
        return std::nullopt;

    Value mean;
    for (int index = 0; index < rolls; ++index)
        mean.add(values[index], allRolls[index].share());
    return mean;
}

} // namespace parlour::backgammon
