#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// The part of the cost that comes with the throws that hit `blot` after the worse play.
double costOfHitsAt(const Evidence& evidence, Point blot)
{
    double cost = 0;
    for (std::size_t index = 0; evidence.hasRolls() && index < allRolls.size(); ++index) {
        if (std::ranges::count(evidence.worse.retorts[index].hits(), blot) > 0)
            cost += allRolls[index].share() * evidence.costAt(index);
    }
    return cost;
}

/// In how many of 36 throws the reply hits at `blot`, and at none of `others` on the way home.
int throwsThatHitOnlyAt(const Sequel& sequel, Point blot, Points others)
{
    std::erase_if(others, [](Point point) { return zone::anchorage.has(point); });
    return sequel.throwsWhere([&](const Retort& retort) {
        const Points hits = retort.hits();
        return std::ranges::count(hits, blot) > 0 && without(hits, others) == hits;
    });
}

int moreHitsOnlyOnTheLastTwo(const Evidence& evidence)
{
    const auto hitsOnlyThere = [](const Retort& retort) {
        const Points hits = retort.hits();
        return !hits.empty() && std::ranges::min(hits) >= Point(23);
    };
    return evidence.worse.throwsWhere(hitsOnlyThere) - evidence.better.throwsWhere(hitsOnlyThere);
}

/// The blots that only the worse play leaves, and that are hit.
Points exposedBy(const Comparison& plays)
{
    Points blots = without(plays.worse.blots(), plays.better.blots());
    std::erase_if(blots, [&](Point blot) { return plays.evidence.moreHitsAt(blot) <= 0; });
    return blots;
}

/// What is left of a board that is being borne off holds nobody in.
bool isHarmless(const Shape& them)
{
    return them.borneOff() >= 5 && them.homePoints() <= 3;
}

/// Far behind in the race, one more stone that is sent back matters little, if it can come in. Nor does
/// safety win gammons, until the last stones come off.
bool isBesideThePoint(const Comparison& plays)
{
    const bool isCheap = plays.better.lead() <= -60 && plays.better.theirs().homePoints() < 5;
    return isCheap || (plays.toll.greatest() == Toll::Kind::Gammons && !plays.before.isNearlyOff());
}

/// At the start of a game, a side has too few stones near its home.
bool canAttack(const Shape& shape)
{
    return shape.homePoints() > 2 || shape.stonesIn(zone::front) > 8;
}

/// Whether the worse play's back stone only draws the fire from a blot further on, while the better play has
/// one in reach too.
bool isOnlyADecoy(const Comparison& plays)
{
    const Zone underFire{zone::anchorage.lowest, 22};
    const auto isInRange = [&](Point blot) { return plays.worse.shotsAt(blot) >= 11; };
    return !without(plays.better.loneIn(underFire), plays.worse.loneIn(underFire)).empty() &&
           std::ranges::any_of(without(plays.worse.loneIn(zone::exposed), plays.better.loneIn(zone::exposed)),
                               isInRange);
}

/// The blots that one die hits, for the die that hits the most.
Points hitByOneDie(const Shape& shape)
{
    Points most;
    for (int pips = 1; pips <= Die::faces; ++pips) {
        Points hit = shape.blots();
        std::erase_if(hit, [&](Point blot) {
            const int from = blot.opposite().number() + pips;
            return zone::back.has(blot) || from > Point::bar().number() ||
                   shape.theirs().stones(Point(from)) == 0;
        });
        if (hit.size() > most.size())
            most = hit;
    }
    return most;
}

/// For a hit that lets the other side in on the mover's own blots. The counts are the throws that do so.
std::optional<Argument> argumentAgainstAnEarlyHit(const Comparison& plays)
{
    const auto hitsAtHome = [](const Retort& retort) {
        return std::ranges::any_of(retort.hits(), [](Point point) { return zone::home.has(point); });
    };
    const int hits = plays.evidence.better.throwsWhere(hitsAtHome);
    const int otherHits = plays.evidence.worse.throwsWhere(hitsAtHome);
    const bool hasOtherBlots = std::ranges::any_of(plays.worse.loneIn(zone::home), [&](Point point) {
        return plays.before.theirs().stones(point.opposite()) == 0;
    });
    const bool isWorseOutside =
        std::ranges::any_of(plays.worse.loneIn({Point::homeSize + 1, 17}),
                            [&](Point blot) { return plays.evidence.moreHitsAt(blot) >= otherHits - hits; });
    if (plays.better.theirs().onBar() > 0 || plays.worse.theirs().onBar() == 0 || otherHits - hits < 10 ||
        isWorseOutside || !hasOtherBlots)
        return std::nullopt;
    return Argument{Motif::EarlyHit, Idea::Safety, 0.2, plays.worse.loneIn(zone::home), hits, otherHits};
}

/// The counts are the throws with which the other side would hit.
void argueAgainstShots(const Comparison& plays, Arguments& found)
{
    const Evidence& evidence = plays.evidence;
    const Points exposed = exposedBy(plays);
    if (exposed.empty())
        return;

    const int hits = evidence.better.throwsThatHit();
    const int otherHits = evidence.worse.throwsThatHit();
    const auto blots = static_cast<int>(plays.better.blots().size());
    const auto otherBlots = static_cast<int>(plays.worse.blots().size());
    const bool isSideIssue = isBesideThePoint(plays);
    const double perHit = isSideIssue ? 0.008 : 0.022;
    const Point worst =
        std::ranges::max(exposed, {}, [&](Point blot) { return costOfHitsAt(evidence, blot); });
    // A hit on the last two points takes next to nothing away.
    const bool leavesNoneThere = plays.better.loneIn({23, 24}).empty();
    const bool areMostlyThere = plays.toll.greatest() != Toll::Kind::GammonLosses &&
                                2 * moreHitsOnlyOnTheLastTwo(evidence) > otherHits - hits;
    const bool isWorthFearing = (worst < Point(23) && !areMostlyThere) ||
                                (leavesNoneThere && plays.toll.greatest() == Toll::Kind::GammonLosses);
    const int leastGap = otherBlots == 1 ? 2 : 3;
    const bool isHitLess = hits + leastGap <= otherHits || 5 * hits < 4 * otherHits;
    // Hits that are only declined cannot be counted on the board.
    const int shots = plays.better.shotsIn(zone::onTheWay);
    if (isHitLess && isWorthFearing && shots <= hits + 5) {
        const Points shared = hitByOneDie(plays.better);
        const bool isDuplicated = shared.size() >= 2 && plays.better.theirs().onBar() < 2 &&
                                  hitByOneDie(plays.worse).size() < 2 && blots >= otherBlots;
        // A play that breaks an anchor is no safe one, even if few hits there are taken.
        const bool isRun = plays.better.anchors().size() < plays.worse.anchors().size() &&
                           plays.better.stonesIn(zone::back) > 0;
        const Zone counted{1, zone::back.lowest};
        const bool hasFewerShots = plays.better.shotsIn(counted) < plays.worse.shotsIn(counted) && !isRun;
        // That a point is made there says more.
        const bool isCovered = plays.better.holds(worst) && !plays.before.holds(worst);
        const bool hitsLooseToo = std::ranges::any_of(plays.better.loneIn(zone::home), [&](Point point) {
            return plays.before.theirs().stones(point.opposite()) == 1;
        });
        const bool hasLeft = plays.better.rearmost() < Point(zone::anchorage.lowest);
        if (plays.better.shots() == 0 && (hasLeft || !zone::anchorage.has(worst)))
            found.push_back({Motif::NoShot, Idea::Safety,
                             isSideIssue ? perHit * otherHits : std::min(0.4, 0.02 + 0.03 * otherHits),
                             exposed, hits, otherHits});
        else if (zone::home.has(worst) && !hitsLooseToo &&
                 plays.worse.theirs().onBar() > plays.better.theirs().onBar() &&
                 plays.before.theirs().stones(worst.opposite()) == 1)
            found.push_back({Motif::LooseHit,
                             Idea::Safety,
                             std::clamp(0.02 * (otherHits - hits), 0.05, 0.2),
                             {worst},
                             hits,
                             otherHits});
        else if (const auto early = argumentAgainstAnEarlyHit(plays))
            found.push_back(*early);
        else if (zone::anchorage.has(worst) && !isOnlyADecoy(plays) &&
                 2 * throwsThatHitOnlyAt(evidence.worse, worst, exposed) > otherHits - hits)
            found.push_back(
                {Motif::UnderTheGun,
                 Idea::Safety,
                 (isSideIssue || !canAttack(plays.worse.theirs()) ? 0.003 : 0.008) * (otherHits - hits),
                 {worst},
                 hits,
                 otherHits});
        else if (isDuplicated && hasFewerShots)
            found.push_back({Motif::Duplication, Idea::Duplication, 0.09, shared, hits, otherHits});
        else if (hasFewerShots)
            found.push_back({Motif::FewerShots, Idea::Safety,
                             std::min(isCovered ? 0.08 : 0.2, perHit * (otherHits - hits)), exposed, hits,
                             otherHits});
    }
}

/// The counts are blots.
void argueAgainstBlots(const Comparison& plays, Arguments& found)
{
    const Evidence& evidence = plays.evidence;
    const Points exposed = exposedBy(plays);
    if (exposed.empty())
        return;
    const int hits = evidence.better.throwsThatHit();
    const int otherHits = evidence.worse.throwsThatHit();
    const auto blots = static_cast<int>(plays.better.blots().size());
    const auto otherBlots = static_cast<int>(plays.worse.blots().size());
    const bool isSideIssue = isBesideThePoint(plays);
    const bool doBlotsMatter = !isSideIssue || plays.toll.greatest() == Toll::Kind::GammonLosses;
    const bool isInRange =
        std::ranges::any_of(exposed, [&](Point blot) { return plays.worse.shotsAt(blot) >= 4; });

    const int moreShots = plays.better.shotsIn(zone::onTheWay) - plays.worse.shotsIn(zone::onTheWay);
    // One blot less against a small board is worth no further shot.
    const bool isSlightGain = otherBlots - blots == 1 && plays.worse.theirs().homePoints() <= 2;
    const bool isMoreExposed = moreShots > (isSlightGain ? 0 : 3);
    // Against a small board, blots on the last two points are in no danger.
    const bool areHarmless =
        plays.worse.theirs().homePoints() <= 2 &&
        std::ranges::min(without(plays.worse.blots(), plays.better.blots())) >= Point(23);
    const bool isTelling = !areHarmless && (otherBlots - blots > 1 || (isInRange && !plays.worse.shutsOut()));
    const bool isMild =
        isSideIssue || (plays.worse.theirs().homePoints() <= 1 && plays.worse.theirs().onBar() > 0);
    if (doBlotsMatter && isTelling && blots > 0 && blots < otherBlots && hits <= otherHits + 3 &&
        !isMoreExposed)
        found.push_back({Motif::FewerBlots, Idea::Safety,
                         (isMild ? 0.016 : 0.044) * (otherBlots - blots - 0.25), plays.worse.blots(), blots,
                         otherBlots});
}

/// For one blot whose hits make most of the cost. The second count is the throws with which it would be hit.
void argueAgainstStrayBlot(const Comparison& plays, Arguments& found)
{
    const Evidence& evidence = plays.evidence;
    const auto hitsOnlyIn = [](const Shape& shape, const Shape& other, const Sequel& sequel) {
        const Points own = without(shape.loneIn(zone::onTheWay), other.loneIn(zone::onTheWay));
        return sequel.throwsWhere([&](const Retort& retort) { return without(own, retort.hits()) != own; });
    };
    const int hits = hitsOnlyIn(plays.better, plays.worse, evidence.better);
    if (2 * hits >= hitsOnlyIn(plays.worse, plays.better, evidence.worse) || isBesideThePoint(plays))
        return;

    const Points ownBlots = without(plays.better.loneIn(zone::exposed), plays.worse.loneIn(zone::exposed));
    for (const Point blot : without(plays.worse.loneIn(zone::exposed), plays.better.loneIn(zone::exposed))) {
        const double toll = costOfHitsAt(evidence, blot);
        const int throws = evidence.worse.throwsThatHitAt(blot);
        // Many rolls would make much of any cost, whatever they did.
        // If most shots at it go for another blot, it is not the one to name.
        const bool isTheTarget = 2 * throws >= plays.worse.shotsAt(blot) &&
                                 std::ranges::none_of(plays.worse.loneIn(zone::exposed), [&](Point other) {
                                     return evidence.moreHitsAt(other) >= 2 * throws;
                                 });
        // Nor is it the cause if those rolls hit after the better play too.
        const bool isHitAnyway =
            throws <= 5 && plays.better.shotsIn(zone::exposed) >= 11 &&
            evidence.worse.throwsThatHit() - evidence.better.throwsThatHit() < throws - 1;
        // The better play may leave as many shots, which from far back includes those in the other side's
        // home.
        const bool isOnlyMoved =
            (blot >= Point(16) && evidence.better.throwsThatHit() >= evidence.worse.throwsThatHit()) ||
            std::ranges::any_of(ownBlots, [&](Point own) {
                return 5 * plays.better.shotsAt(own) >= 4 * plays.worse.shotsAt(blot);
            });
        const bool isOneOfMany = throws <= 2 && plays.worse.blots().size() >= plays.better.blots().size() + 2;
        if (isTheTarget && !isHitAnyway && !isOnlyMoved && !isOneOfMany &&
            toll > evidence.cost() * std::max(0.5, 1.5 * throws / 36) && toll > 0)
            found.push_back(
                {Motif::StrayBlot, Idea::Safety, std::min(toll, evidence.cost()) * 0.6, {blot}, 0, throws});
    }
}

/// The counts are the throws with which the other side would hit in its home and make the point.
void argueAgainstAttack(const Comparison& plays, Arguments& found)
{
    const auto pointsOn = [](const Retort& retort, Point blot) {
        return retort.before.theirs().stones(blot) == 1 && retort.after().holds(blot.opposite());
    };
    const auto throwsIn = [&](const Sequel& sequel, const Points& blots) {
        return sequel.throwsWhere([&](const Retort& retort) {
            return std::ranges::any_of(blots, [&](Point blot) { return pointsOn(retort, blot); });
        });
    };
    const Points exposed = without(plays.worse.loneIn({zone::anchorage.lowest, 22}), plays.better.blots());
    if (exposed.empty())
        return;
    const int throws = throwsIn(plays.evidence.better, plays.better.blots());
    const int otherThrows = throwsIn(plays.evidence.worse, plays.worse.blots());
    const Point worst =
        std::ranges::max(exposed, {}, [&](Point blot) { return throwsIn(plays.evidence.worse, {blot}); });
    if (otherThrows - throws >= 4 && throwsIn(plays.evidence.worse, {worst}) >= 5)
        found.push_back({Motif::PointedOn,
                         Idea::Safety,
                         (canAttack(plays.worse.theirs()) ? 0.01 : 0.005) * (otherThrows - throws),
                         {worst},
                         throws,
                         otherThrows});
}

} // namespace

Arguments riskArguments(const Comparison& plays)
{
    Arguments found;
    if (isHarmless(plays.better.theirs()) && plays.better.borneOff() == 0 && plays.better.lead() < 0)
        return found;
    argueAgainstShots(plays, found);
    argueAgainstBlots(plays, found);
    if (plays.evidence.hasRolls())
        argueAgainstStrayBlot(plays, found);
    argueAgainstAttack(plays, found);
    return found;
}

} // namespace parlour::backgammon
