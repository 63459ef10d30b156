#pragma once

#include "model/race/OddsModel.h"
#include "model/race/rules/Tally.h"

namespace parlour::race {

/// Plays many games on the open board, in growing batches, so that chance can be watched as it settles.
class Experiment : public QObject {
    Q_OBJECT

public:
    static constexpr std::array sizes{10, 100, 1000, 1'000'000};

    Experiment(const RaceModel& race, const OddsModel& odds, DiceSource dice, const Motion& motion,
               QObject* parent = nullptr);

    /// Not without odds, nor where it would take more than about half a minute.
    bool canRun(int games) const;
    /// Begins a new tally.
    void run(int games);
    /// The tally stays.
    void stop();
    bool isRunning() const { return m_tally.games < m_wanted; }

    const Tally& tally() const { return m_tally; }
    /// That of the tally. It fits the odds.
    LengthScale scale() const { return m_scale; }

signals:
    void changed();

private:
    double turnsInAGame() const;
    int nextBatch() const;
    void playBatch();
    void followOdds();

    const RaceModel& m_race;
    const OddsModel& m_odds;
    const Motion& m_motion;
    DiceSource m_dice;
    /// The dice of one run, which only its worker uses.
    DiceSource m_runDice;
    int m_wanted = 0;
    LengthScale m_scale;
    Tally m_tally;
    Pause m_pause;
    Worker m_worker;
};

} // namespace parlour::race
