#include "model/race/rules/Odds.h"

#include <cmath>

namespace parlour::race {

std::optional<Wall> findWall(const Board& board)
{
    int run = 0;
    for (int number = 1; number < board.size(); ++number) {
        if (board[{number}] == Kind::BackOne || board[{number}] == Kind::ToStart)
            ++run;
        else if (run >= Die::faces)
            return Wall{{number - run}, {number - 1}};
        else
            run = 0;
    }
    return std::nullopt;
}

std::optional<Odds> Odds::of(const Board& board, const std::stop_token& stop, double budget)
{
    assert(!findWall(board));
    auto survival = Survival::follow(board, {}, stop, budget);
    return survival ? std::optional(Odds(std::move(*survival))) : std::nullopt;
}

Odds::Odds(Survival survival)
    : m_survival(std::move(survival)), m_chanceOfA(chanceToBeat(m_survival, m_survival))
{
    // The mean is the sum, over all rounds from 0, of the chance that both kids are still out.
    const int followed = m_survival.roundsFollowed();
    const double hazard = m_survival.tailHazard();
    const double tail = std::pow(m_survival.after(followed), 2) / (hazard * (2 - hazard));
    m_meanRounds = tail;
    for (int round = followed - 1; round >= 0; --round)
        m_meanRounds += std::pow(m_survival.after(round), 2);
    m_lengthDoubt = m_survival.tailDoubt() * tail / m_meanRounds;
}

double Odds::shareOver(double rounds) const
{
    return 1 - std::pow(m_survival.after(rounds), 2);
}

double Odds::roundWhenOver(double share) const
{
    // Rounds are doubles, since a game can outlast any integer.
    double early = 0;
    double late = 1;
    while (shareOver(late) < share)
        late *= 2;
    for (int halving = 0; halving < 64 && late - early > 1; ++halving) {
        const double middle = std::floor((early + late) / 2);
        (shareOver(middle) < share ? early : late) = middle;
    }
    return late;
}

std::optional<double> chanceOfA(const Board& board, const PerKid<Standing>& standings, Kid next,
                                const std::stop_token& stop)
{
    for (const Kid kid : bothKids) {
        if (standings[kid].square == board.finish())
            return kid == Kid::A ? 1 : 0;
    }
    const auto first = Survival::follow(board, standings[next], stop);
    const auto second = Survival::follow(board, standings[other(next)], stop);
    if (!first || !second)
        return std::nullopt;
    const double chance = chanceToBeat(*first, *second);
    return next == Kid::A ? chance : 1 - chance;
}

} // namespace parlour::race
