#include "model/race/rules/Odds.h"

#include "model/race/rules/Trap.h"

#include <cmath>

namespace parlour::race {
namespace {

/// The chance that at least one of `kids` finishes in a round after those that were followed.
double tailHazardOfAny(const std::vector<const Survival*>& kids)
{
    double any = 0;
    for (const Survival* kid : kids)
        any += (1 - any) * kid->tailHazard();
    return any;
}

/// The chance that `kids[place]` is the first to finish, when they take their turns in that order.
double chanceToBeFirst(const std::vector<const Survival*>& kids, std::size_t place)
{
    int followed = 0;
    for (const Survival* kid : kids)
        followed = std::max(followed, kid->roundsFollowed());
    const Survival& own = *kids[place];

    double chance = own.tailHazard() / tailHazardOfAny(kids);
    for (std::size_t other = 0; other < kids.size(); ++other)
        chance *= kids[other]->after(followed) * (other < place ? 1 - kids[other]->tailHazard() : 1);
    for (int round = followed; round > 0; --round) {
        double winsNow = own.after(round - 1) - own.after(round);
        for (std::size_t other = 0; other < kids.size(); ++other) {
            if (other != place)
                winsNow *= kids[other]->after(other < place ? round : round - 1);
        }
        chance += winsNow;
    }
    return chance;
}

/// `kids` are in the order of their turns.
Chances chancesOf(Party party, const std::vector<const Survival*>& kids)
{
    Chances chances;
    double sum = 0;
    for (const Kid kid : party) {
        chances[kid] = chanceToBeFirst(kids, party.placeOf(kid));
        sum += chances[kid];
    }
    // So that a certain win is 1 to the last digit.
    for (const Kid kid : party)
        chances[kid] /= sum;
    return chances;
}

} // namespace

std::optional<Odds> Odds::of(const Board& board, Party party, const std::stop_token& stop, double budget)
{
    assert(!findTrap(board));
    auto survival = Survival::follow(board, {}, party.size(), stop, budget);
    return survival ? std::optional(Odds(std::move(*survival), party)) : std::nullopt;
}

Odds::Odds(Survival survival, Party party) : m_survival(std::move(survival)), m_party(party)
{
    const std::vector<const Survival*> kids(party.size(), &m_survival);
    m_chances = chancesOf(party, kids);

    // The mean is the sum, over all rounds from 0, of the chance that the game goes on.
    const int followed = m_survival.roundsFollowed();
    const double tail = shareGoingOn(followed) / tailHazardOfAny(kids);
    m_meanRounds = tail;
    for (int round = followed - 1; round >= 0; --round)
        m_meanRounds += shareGoingOn(round);
    m_lengthDoubt = m_survival.tailDoubt() * tail / m_meanRounds;
}

double Odds::shareGoingOn(double rounds) const
{
    return std::pow(m_survival.after(rounds), m_party.size());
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

std::optional<Chances> chancesFrom(const Board& board, Party party, const PerKid<Standing>& standings,
                                   const std::stop_token& stop)
{
    for (const Kid kid : party) {
        if (standings[kid].square == board.finish()) {
            Chances certain;
            certain[kid] = 1;
            return certain;
        }
    }
    PerKid<std::optional<Survival>> survivals;
    std::vector<const Survival*> kids(party.size());
    for (const Kid kid : party) {
        survivals[kid] = Survival::follow(board, standings[kid], party.size(), stop);
        if (!survivals[kid])
            return std::nullopt;
        kids[party.placeOf(kid)] = &*survivals[kid];
    }
    return chancesOf(party, kids);
}

} // namespace parlour::race
