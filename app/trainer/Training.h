#pragma once

#include "app/trainer/Learning.h"
#include "model/common/formats/InputError.h"

#include <QByteArray>

namespace parlour::backgammon {

/// All that decides what a run of training makes.
struct Plan {
    quint64 seed = 1;
    qint64 games = 0;
    PerStage<std::vector<int>> hidden = {{{{512, 128, 64}, {128, 64}}}};
    /// A multiple of 16.
    int gamesPerRound = 512;
};

/// Temporal-difference learning by self-play, in rounds. While one round is played, the one before is learned
/// from. The result does not depend on the number of threads, nor on stops.
class Training {
public:
    explicit Training(const Plan& plan);

    const Weights& weights() const { return m_weights; }
    qint64 gamesPlayed() const { return m_round * m_plan.gamesPerRound; }
    bool isDone() const { return gamesPlayed() >= m_plan.games; }
    /// Of the last round. Most of it is the luck of one roll.
    const PerStage<double>& surprise() const { return m_surprise; }

    void playRound(int threads);

    QByteArray checkpoint() const;

    Result<void> resume(const QByteArray& checkpoint);

private:
    Random randomFor(int purpose) const;
    float rate() const;

    Plan m_plan;
    qint64 m_round = 0;
    Weights m_weights;
    PerStage<Moments> m_moments;
    Lessons m_lessons;
    PerStage<double> m_surprise;
};

} // namespace parlour::backgammon
