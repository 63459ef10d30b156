#pragma once

#include "model/backgammon/engine/PlayOut.h"
#include "model/common/basics/Parallel.h"
#include "model/common/basics/Task.h"

namespace parlour::backgammon {

struct RolloutPlan {
    std::uint64_t seed = 1;
    /// None to play whole games.
    std::optional<int> mostTurns = {};
    /// It makes no difference to the result.
    int threads = coreCount();
};

/// Plays games out from several starts, with the same dice for each.
class Rollout {
public:
    static constexpr int mostGames = 1'000'000;

    Rollout(const Weights& weights, std::vector<RolloutStart> starts, const RolloutPlan& plan,
            const MatchTable& table = MatchTable::shipped());

    /// Plays so many more from each start. If it is cancelled, none of them count and it returns false.
    bool play(int games, const Task& task = {});

    int games() const { return static_cast<int>(m_outcomes.front().size()); }
    Outcome mean(std::size_t start) const;
    double standardError(std::size_t start) const;
    /// Of the difference between two starts, whose games are alike in their dice.
    double standardError(std::size_t start, std::size_t other) const;

private:
    const Weights& m_weights;
    const MatchTable& m_table;
    std::vector<RolloutStart> m_starts;
    RolloutPlan m_plan;
    /// For each start, those of its games.
    std::vector<std::vector<Outcome>> m_outcomes;
};

} // namespace parlour::backgammon
