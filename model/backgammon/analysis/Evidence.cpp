#include "model/backgammon/analysis/Evidence.h"

#include "model/backgammon/engine/MatchEquity.h"

namespace parlour::backgammon {

namespace {

int groundTakenBy(const Retort& retort)
{
    return retort.after().theirs().pips() - retort.before.theirs().pips();
}

template <typename Test>
double meanCostWhere(const Evidence& evidence, const Test& test)
{
    // Fewer throws than this say too little, and then each cause is given half.
    constexpr int fewestThrows = 3;
    double sum = 0;
    int throws = 0;
    for (std::size_t index = 0; evidence.hasRolls() && index < allRolls.size(); ++index) {
        if (test(evidence.better.retorts[index], evidence.worse.retorts[index])) {
            sum += allRolls[index].ways() * evidence.costAt(index);
            throws += allRolls[index].ways();
        }
    }
    return throws >= fewestThrows ? sum / throws : evidence.cost() / 2;
}

} // namespace

Points Retort::hits() const
{
    Points points;
    for (const Step step : play.steps()) {
        if (step.hits)
            points.push_back(step.to.opposite());
    }
    return points;
}

Sequel Sequel::of(Searcher& searcher, const Game& game, const Position& result)
{
    if (result.isOver())
        return {{}, Chances::won(marginOf(result, game.side))};

    const Side other = opponent(game.side);
    const Stakes stakes = stakesOf(game);
    Sequel sequel;
    for (const Roll roll : allRolls) {
        const Reply reply = searcher.bestReply(result, other, roll, stakes, 1);
        sequel.retorts.push_back(
            {roll, {result, other}, reply.play, stakes.inPoints(game.side, -reply.value.worth())});
        sequel.chances.add(reply.value.chances.flipped(), roll.share());
    }
    return sequel;
}

int Sequel::throwsWhere(const std::function<bool(const Retort&)>& test) const
{
    int throws = 0;
    for (const Retort& retort : retorts)
        throws += test(retort) ? retort.roll.ways() : 0;
    return throws;
}

int Sequel::throwsThatHit() const
{
    return throwsWhere([](const Retort& retort) { return !retort.hits().empty(); });
}

int Sequel::throwsThatHitAt(Point point) const
{
    return throwsWhere(
        [point](const Retort& retort) { return std::ranges::count(retort.hits(), point) > 0; });
}

double Evidence::cost() const
{
    double sum = 0;
    for (std::size_t index = 0; hasRolls() && index < allRolls.size(); ++index)
        sum += allRolls[index].share() * costAt(index);
    return sum;
}

double Evidence::quietCost() const
{
    return meanCostWhere(*this, [](const Retort& better, const Retort& worse) {
        return better.hits().empty() && worse.hits().empty();
    });
}

double Evidence::costWithoutMoreHits() const
{
    return meanCostWhere(*this, [](const Retort& better, const Retort& worse) {
        return groundTakenBy(worse) <= groundTakenBy(better);
    });
}

} // namespace parlour::backgammon
