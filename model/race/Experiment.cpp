#include "model/race/Experiment.h"

#include <cmath>
#include <numeric>

namespace parlour::race {
namespace {

using namespace std::chrono_literals;

constexpr double mostTurnsInARun = 2e9;
constexpr double mostTurnsInABatch = 1e7;
/// A run is shown in about so many steps, over `runTime`.
constexpr int runSteps = 50;
constexpr Duration runTime = 4s;

std::uint64_t seedFrom(const DiceSource& dice)
{
    std::uint64_t seed = 0;
    for (int roll = 0; roll < 24; ++roll)
        seed = seed * Die::faces + dice().pips();
    return seed;
}

} // namespace

Experiment::Experiment(const RaceModel& race, const OddsModel& odds, DiceSource dice, const Motion& motion,
                       QObject* parent)
    : QObject(parent), m_race(race), m_odds(odds), m_motion(motion), m_dice(std::move(dice)), m_pause(motion)
{
    connect(&odds, &OddsModel::oddsChanged, this, &Experiment::followOdds);
    connect(&race, &RaceModel::modeChanged, this, &Experiment::stop);
    connect(&m_pause, &Pause::ended, this, &Experiment::playBatch);
    followOdds();
}

void Experiment::followOdds()
{
    m_tally = {};
    m_scale = m_odds.odds() ? LengthScale::fitting(*m_odds.odds()) : LengthScale();
    stop();
}

double Experiment::turnsInAGame() const
{
    // Each landing is a roll, and a turn may hold many; a missed turn holds none.
    const Odds& odds = *m_odds.odds();
    return std::max(std::reduce(odds.landings().begin(), odds.landings().end()),
                    odds.meanRounds() * odds.party().size());
}

bool Experiment::canRun(int games) const
{
    return m_odds.odds() && games * turnsInAGame() <= mostTurnsInARun;
}

void Experiment::run(int games)
{
    if (!canRun(games))
        return;
    m_pause.stop();
    m_tally = {};
    m_wanted = games;
    m_runDice = fairDice(seedFrom(m_dice));
    playBatch();
    emit changed();
}

void Experiment::stop()
{
    m_worker.cancel();
    m_pause.stop();
    m_wanted = 0;
    emit changed();
}

int Experiment::nextBatch() const
{
    // Each step adds the same share, so the first few games get as much time as the last half million.
    const double growth = std::pow(m_wanted, 1.0 / runSteps) - 1;
    const double wanted = m_motion.isOn ? m_tally.games * growth : m_wanted;
    const double affordable = mostTurnsInABatch / turnsInAGame();
    return std::clamp(static_cast<int>(std::min(wanted, affordable)), 1, m_wanted - m_tally.games);
}

void Experiment::playBatch()
{
    const auto play = [tally = m_tally, more = nextBatch(), board = m_race.race().board(),
                       party = m_race.race().party(), scale = m_scale, dice = m_runDice](const Task& task) {
        return tally.afterPlaying(more, board, party, scale, dice, task.stop);
    };
    m_worker.run(play, [this](Tally tally) {
        m_tally = std::move(tally);
        if (isRunning() && m_motion.isOn)
            m_pause.start(runTime / std::min(m_wanted, runSteps));
        else if (isRunning())
            playBatch();
        emit changed();
    });
}

} // namespace parlour::race
