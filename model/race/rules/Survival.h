#pragma once

#include "model/race/rules/Race.h"

#include <stop_token>

namespace parlour::race {

/// The chance that one kid, with fair dice, has not finished after so many rounds.
///
/// It is followed round by round until either nothing is left of it, or the chance to finish in the next
/// round has stopped changing. From there on it falls geometrically, so a game of a billion rounds costs no
/// more than the few hundred that it takes to settle.
class Survival {
public:
    /// In squares times rounds: a few seconds.
    static constexpr double usualBudget = 3e9;

    /// None if it was cancelled. The board must have no trap. `kids` matters to `landings` alone.
    static std::optional<Survival> follow(const Board& board, Standing start, int kids,
                                          const std::stop_token& stop = {}, double budget = usualBudget);

    double after(double rounds) const;
    /// The rounds that were followed one by one.
    int roundsFollowed() const { return static_cast<int>(m_alive.size()) - 1; }
    /// The chance to finish in each round after those.
    double tailHazard() const { return m_tailHazard; }
    /// How far off `tailHazard` may be, as a share of itself, when the budget ran out before it settled. Else
    /// 0.
    double tailDoubt() const { return m_tailDoubt; }
    int earliestFinish() const { return m_earliestFinish; }
    /// For each square, how often `kids` kids who all start so land on it before one of them finishes.
    const std::vector<double>& landings() const { return m_landings; }

private:
    std::vector<double> m_alive{1};
    double m_tailHazard = 1;
    double m_tailDoubt = 0;
    int m_earliestFinish = 0;
    std::vector<double> m_landings;
};

} // namespace parlour::race
