#include "model/rps/rules/Tally.h"

namespace parlour::rps {

KindSet kindsWith(Part part, Outcome outcome)
{
    KindSet kinds;
    for (const Round round : allRounds)
        kinds[round.kind()] = round.outcome(part) == outcome;
    return kinds;
}

Tally& Tally::operator+=(const Tally& other)
{
    for (const Round round : allRounds)
        add(round, other.count(round));
    return *this;
}

std::int64_t Tally::count(KindSet kinds) const
{
    std::int64_t sum = 0;
    for (const Round round : allRounds)
        sum += kinds[round.kind()] ? count(round) : 0;
    return sum;
}

std::int64_t Tally::total(Part part) const
{
    std::int64_t sum = 0;
    for (const Round round : allRounds)
        sum += count(round) * round.score(part);
    return sum;
}

} // namespace parlour::rps
