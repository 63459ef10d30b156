#pragma once

#include "model/race/rules/Survival.h"

namespace parlour::race {

/// For each kid, the chance to win.
using Chances = PerKid<double>;

/// What a game on a board comes to with fair dice. The kids do not affect each other, so all of it follows
/// from one kid's `Survival`.
class Odds {
public:
    static constexpr int maxSquares = 1000;

    /// None if it was cancelled. The board must have no trap.
    static std::optional<Odds> of(const Board& board, Party party = {}, const std::stop_token& stop = {},
                                  double budget = Survival::usualBudget);

    Party party() const { return m_party; }
    const Chances& chances() const { return m_chances; }
    /// The mean of the round in which the game ends.
    double meanRounds() const { return m_meanRounds; }
    int shortestGame() const { return m_survival.earliestFinish(); }
    /// The chance that the game has ended after `rounds`.
    double shareOver(double rounds) const { return 1 - shareGoingOn(rounds); }
    /// The first round by which that chance has reached `share`.
    double roundWhenOver(double share) const;
    /// For each square, how often it is landed on in a game, by any kid.
    const std::vector<double>& landings() const { return m_survival.landings(); }

    /// How far off the lengths may be, as a share of themselves, and the chances. 0 when they have their full
    /// accuracy.
    double lengthDoubt() const { return m_lengthDoubt; }
    double chanceDoubt() const { return m_lengthDoubt * m_survival.tailHazard(); }

private:
    Odds(Survival survival, Party party);

    double shareGoingOn(double rounds) const;

    Survival m_survival;
    Party m_party;
    Chances m_chances;
    double m_meanRounds = 0;
    double m_lengthDoubt = 0;
};

/// The chances from a moment in a race at which the starter of `party` is due. None if it was cancelled.
std::optional<Chances> chancesFrom(const Board& board, Party party, const PerKid<Standing>& standings,
                                   const std::stop_token& stop = {});

} // namespace parlour::race
