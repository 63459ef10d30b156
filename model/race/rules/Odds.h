#pragma once

#include "model/race/rules/Survival.h"

namespace parlour::race {

/// A run of squares that all send a kid back, too long for any roll to clear.
struct Wall {
    Square first;
    Square last;

    bool operator==(const Wall&) const = default;
};

/// The first wall. A board without one is finished sooner or later.
std::optional<Wall> findWall(const Board& board);

/// What a game on a board comes to with fair dice. The kids do not affect each other, so all of it follows
/// from one kid's `Survival`.
class Odds {
public:
    static constexpr int maxSquares = 1000;

    /// None if it was cancelled. The board must have no wall.
    static std::optional<Odds> of(const Board& board, const std::stop_token& stop = {},
                                  double budget = Survival::usualBudget);

    double chance(Kid kid) const { return kid == Kid::A ? m_chanceOfA : 1 - m_chanceOfA; }
    /// The mean of the round in which the game ends.
    double meanRounds() const { return m_meanRounds; }
    int shortestGame() const { return m_survival.earliestFinish(); }
    /// The chance that the game has ended after `rounds`.
    double shareOver(double rounds) const;
    /// The first round by which that chance has reached `share`.
    double roundWhenOver(double share) const;
    /// For each square, how often it is landed on in a game, by either kid.
    const std::vector<double>& landings() const { return m_survival.landings(); }

    /// How far off the lengths may be, as a share of themselves, and the chances. 0 when they have their full
    /// accuracy.
    double lengthDoubt() const { return m_lengthDoubt; }
    double chanceDoubt() const { return m_lengthDoubt * m_survival.tailHazard(); }

private:
    explicit Odds(Survival survival);

    Survival m_survival;
    double m_chanceOfA;
    double m_meanRounds = 0;
    double m_lengthDoubt = 0;
};

/// Kid A's chance from a moment in a race at which `next` has the next turn. None if it was cancelled.
std::optional<double> chanceOfA(const Board& board, const PerKid<Standing>& standings, Kid next,
                                const std::stop_token& stop = {});

} // namespace parlour::race
