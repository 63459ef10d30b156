#pragma once

#include "app/trainer/Learning.h"
#include "model/common/formats/InputError.h"

#include <QByteArray>

namespace parlour::backgammon {

/// All that decides what a run of training makes.
struct Plan {
    quint64 seed = 1;
    qint64 games = 0;
    PerDuty<Widths> hidden = {{{{768, 384, 128}, {256, 64}, {128, 32}}}};
    /// The weights to start from, which must fit into those widths. None to start from nothing.
    std::optional<Weights> start = {};
    Targets targets = Targets::Sampled;
    /// The rate of learning falls from one to the other by a steady factor.
    double firstRate = 6e-4;
    double lastRate = 1e-5;
    /// A multiple of 16.
    int gamesPerRound = 1024;
    /// The share of each surprise that is passed back to the turn before.
    float hindsight = 0;
};

/// Temporal-difference learning by self-play, in rounds. While one round is played, the one before is learned
/// from. The result does not depend on the number of threads, nor on stops.
class Training {
public:
    explicit Training(Plan plan);

    Weights weights() const;
    qint64 gamesPlayed() const { return m_round * m_plan.gamesPerRound; }
    bool isDone() const { return gamesPlayed() >= m_plan.games; }
    /// Of the last round. With sampled targets, most of it is the luck of one roll.
    double surprise(Duty duty) const { return m_pupils[duty].surprise; }

    void playRound(int threads);

    QByteArray checkpoint() const;
    Result<void> resume(const QByteArray& checkpoint);

private:
    struct Pupil {
        Student student;
        /// Of the student over the last few rounds. It is steadier, and so it is the one that plays.
        Student average;
        std::vector<Sample> samples;
        double surprise = 0;
    };

    Random randomFor(int purpose) const;
    float rate() const;
    void study(Duty duty, Random random);
    QByteArray fingerprint() const;

    Plan m_plan;
    qint64 m_round = 0;
    PerDuty<Pupil> m_pupils;
};

} // namespace parlour::backgammon
