#include "model/backgammon/analysis/Toll.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {

Toll Toll::of(const Chances& better, const Chances& worse, const Payoffs& payoffs)
{
    const double wins = 2.0 * (better.win - worse.win);
    const double gammons = payoffs.gammon * (better.gammon - worse.gammon);
    const double losses = payoffs.gammonLoss * (worse.gammonLoss - better.gammonLoss);
    const double backgammons = payoffs.backgammon * (better.backgammon - worse.backgammon);
    return {better,
            worse,
            {{wins, gammons, losses}},
            payoffs.backgammonLoss > 0.05,
            payoffs.gammon < 0.2 ? backgammons : 0};
}

Toll::Kind Toll::greatest() const
{
    return static_cast<Kind>(std::ranges::max_element(parts) - parts.begin());
}

double Toll::shareOfWins() const
{
    const double whole =
        std::abs(parts[Kind::Wins]) + std::abs(parts[Kind::Gammons]) + std::abs(parts[Kind::GammonLosses]);
    return whole > 0 ? parts[Kind::Wins] / whole : 0;
}

} // namespace parlour::backgammon
