#include "model/backgammon/engine/Rollout.h"

#include <bit>
#include <cmath>
#include <deque>

namespace parlour::backgammon {

namespace {

/// Of the mean of `sample(0)` and so on. Where every first throw has come equally often, what the throws
/// differ by is no error, and only games that began alike are compared.
template <typename Sample>
double standardErrorOf(int count, const Sample& sample)
{
    assert(count > 1);
    constexpr int firstThrows = Die::faces * Die::faces;
    const int groups = count > firstThrows && count % firstThrows == 0 ? firstThrows : 1;
    double squares = 0;
    for (int group = 0; group < groups; ++group) {
        double mean = 0;
        for (int index = group; index < count; index += groups)
            mean += sample(index) * groups / count;
        for (int index = group; index < count; index += groups)
            squares += std::pow(sample(index) - mean, 2);
    }
    return std::sqrt(squares / (count - groups) / count);
}

} // namespace

Rollout::Rollout(const Weights& weights, std::vector<RolloutStart> starts, const RolloutPlan& plan,
                 const MatchTable& table)
    : m_weights(weights),
      m_table(table),
      m_starts(std::move(starts)),
      m_plan(plan),
      m_outcomes(m_starts.size())
{
    assert(!m_starts.empty());
}

bool Rollout::play(int games, const Task& task)
{
    const int before = this->games();
    for (auto& outcomes : m_outcomes)
        outcomes.resize(before + games);
    std::deque<Searcher> searchers;
    while (std::ssize(searchers) < std::min(m_plan.threads, games))
        searchers.emplace_back(m_weights);

    inParallel(games, m_plan.threads, [&](int index, int thread) {
        const int game = before + index;
        for (std::size_t start = 0; start < m_starts.size() && !task.isCancelled(); ++start)
            m_outcomes[start][game] =
                playOut(searchers[thread], m_table, m_starts[start], {m_plan.seed, game}, m_plan.mostTurns);
        if (thread == 0)
            task.report(static_cast<double>(index) / games);
    });

    if (!task.isCancelled())
        return true;
    for (auto& outcomes : m_outcomes)
        outcomes.resize(before);
    return false;
}

Outcome Rollout::mean(std::size_t start) const
{
    // In doubles, since a float would lose the small shares of a long run.
    using Figures = std::array<float, sizeof(Chances) / sizeof(float)>;
    std::array<double, Figures().size()> sums{};
    double worth = 0;
    for (const Outcome& outcome : m_outcomes[start]) {
        std::ranges::transform(sums, std::bit_cast<Figures>(outcome.chances), sums.begin(), std::plus());
        worth += outcome.worth;
    }
    Figures means;
    std::ranges::transform(sums, means.begin(), [this](double sum) {
        return static_cast<float>(std::clamp(sum / games(), 0.0, 1.0));
    });
    return {std::bit_cast<Chances>(means), worth / games()};
}

double Rollout::standardError(std::size_t start) const
{
    return standardErrorOf(games(), [&](int game) { return m_outcomes[start][game].worth; });
}

double Rollout::standardError(std::size_t start, std::size_t other) const
{
    return standardErrorOf(
        games(), [&](int game) { return m_outcomes[start][game].worth - m_outcomes[other][game].worth; });
}

} // namespace parlour::backgammon
