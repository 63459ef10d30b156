#pragma once

#include "model/backgammon/engine/CubeAdvice.h"
#include "model/backgammon/engine/Ranking.h"
#include "model/backgammon/engine/Rollout.h"

namespace parlour::backgammon {

/// A rollout of the plays that a search has left near the best.
class PlayStudy {
public:
    /// `ranked` has every play of the game's roll. The one that leads to `chosen` takes part, however poor it
    /// is.
    PlayStudy(const Weights& weights, const Game& game, std::vector<Candidate> ranked,
              const RolloutPlan& plan = {}, const std::optional<Position>& chosen = {});

    Rollout& rollout() { return m_rollout; }

    /// Once there are games: every play, with those that were rolled out first.
    std::vector<Candidate> result() const;
    /// The share of the games that a clear answer needs, as far as can be told.
    double progress() const;

private:
    double equityOf(std::size_t index) const;
    std::size_t best() const;

    Side m_mover;
    Stakes m_stakes;
    std::vector<Candidate> m_ranked;
    std::size_t m_count;
    Rollout m_rollout;
};

/// A rollout of no double, and of a double that is taken.
class CubeStudy {
public:
    CubeStudy(const Weights& weights, const Game& game, const RolloutPlan& plan = {});

    Rollout& rollout() { return m_rollout; }

    CubeAdvice result() const;
    double progress() const;

private:
    /// The standard errors of what a double gains, and of what a take does.
    double errorOfDouble(const CubeAdvice& advice) const;
    double errorOfTake() const;

    Side m_side;
    bool m_isDoubled;
    Stakes m_stakes;
    Rollout m_rollout;
};

} // namespace parlour::backgammon
