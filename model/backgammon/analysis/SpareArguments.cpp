#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {
namespace {

/// The second count is the stones that only the worse play buries.
void argueAgainstBurying(const Comparison& plays, Arguments& found)
{
    // A third stone on point 3 is as good as buried, and a side that bears off has no use for builders.
    const auto buried = [](const Shape& shape, Point point) {
        return zone::deep.has(point) ? shape.stones(point) : std::max(0, shape.stones(point) - 2);
    };
    Points where;
    int count = 0;
    int balance = 0;
    for (const Point point : Zone{1, 3}.points()) {
        // A stone that covers a blot is put to use.
        const bool covers =
            plays.before.stones(point) == 1 && plays.worse.holds(point) && !plays.better.holds(point);
        const int more = buried(plays.worse, point) - buried(plays.better, point) -
                         (covers && zone::deep.has(point) ? 1 : 0);
        const int dropped =
            std::min(more, std::max(0, plays.worse.stones(point) - plays.before.stones(point)));
        balance += dropped;
        if (dropped > 0) {
            where.push_back(point);
            count += dropped;
        }
    }
    const bool goesAsDeep = plays.better.stonesIn(zone::deep) > plays.worse.stonesIn(zone::deep);
    // A stone that makes a point of a good board is put to use, and so is one that only makes a poorer point.
    const bool makesIt = std::ranges::any_of(
        where, [&](Point point) { return plays.worse.holds(point) && !plays.better.holds(point); });
    const bool isForTheBoard =
        makesIt && (plays.worse.homePoints() >= 5 || plays.better.homePoints() >= plays.worse.homePoints());
    if (balance <= 0 || goesAsDeep || isForTheBoard)
        return;

    const bool isLooseHit = plays.worse.theirs().onBar() > plays.better.theirs().onBar() && balance == 1;
    const bool needsPoints = std::ranges::any_of(Zone{3, Point::homeSize}.points(), [&](Point point) {
        const Zone inPlay{point.number(), Point::bar().number()};
        return !plays.worse.holds(point) && !plays.worse.theirs().holds(point.opposite()) &&
               plays.better.stonesIn(inPlay) > plays.worse.stonesIn(inPlay);
    });
    if (needsPoints && plays.before.rearmost() > Point(8))
        found.push_back({Motif::Buried, Idea::Buried,
                         (isLooseHit && plays.worse.homePoints() > 2 ? 0.03 : 0.075) * balance, where, 0,
                         count});
    else if (!isLooseHit && plays.better.borneOff() <= plays.worse.borneOff() &&
             (plays.toll.greatest() != Toll::Kind::Gammons || plays.better.theirs().onBar() > 0))
        found.push_back({Motif::KeepHigh, Idea::Buried, 0.03 * balance, where, 0, count});
}

/// The counts are the mover's next throws that make a point.
void argueForBuilders(const Comparison& plays, Arguments& found)
{
    constexpr std::array worths{0.0, 0.05, 0.08, 0.13, 0.2, 0.24, 0.24, 0.17, 0.1};
    // Stones that were freed by giving up a point are no gain.
    if (plays.better.onBar() > 0 || plays.better.homePoints() < plays.worse.homePoints())
        return;
    const Points prime = plays.better.prime();
    std::optional<Argument> best;
    double balance = 0;
    for (const Point point : Zone{1, 8}.points()) {
        const bool isOpen = !plays.better.holds(point) && !plays.worse.holds(point) &&
                            !plays.better.theirs().holds(point.opposite());
        // A point outside the home is wanted only as a block.
        const bool isWanted = zone::home.has(point) ||
                              (point > plays.better.theirRearmost() && plays.better.theirs().onBar() == 0);
        if (!isOpen || !isWanted)
            continue;
        const int throws = plays.better.throwsThatMake(point);
        const int otherThrows = plays.worse.throwsThatMake(point);
        const bool extendsPrime =
            prime.size() >= 4 && point > plays.better.theirRearmost() &&
            (point.number() == prime.back().number() - 1 || point.number() == prime.front().number() + 1);
        const bool closesBoard =
            zone::home.has(point) && plays.better.homePoints() == 5 && plays.better.theirs().onBar() > 0;
        const bool isUrgent = extendsPrime || closesBoard;
        const double worth = (isUrgent ? 0.35 : worths.at(point.number())) * (throws - otherThrows) / 36;
        balance += worth;
        const bool isSlot = plays.better.stones(point) == 1 && plays.worse.stones(point) == 0 &&
                            plays.before.stones(point) == 0 &&
                            plays.before.theirs().stones(point.opposite()) == 0;
        const bool isBetterPlaced = throws - otherThrows >= 3 && throws >= 11 &&
                                    (isSlot || plays.better.stones(point) == plays.worse.stones(point));
        if (isBetterPlaced && (point >= Point(3) || isUrgent) && (!best || worth > best->strength))
            best = {
                isSlot ? Motif::Slot : Motif::Builders, Idea::Builders, worth, {point}, throws, otherThrows};
    }
    if (best && balance > 0) {
        best->strength = std::min(0.07, 0.01 + (best->strength + balance) / 2);
        found.push_back(*best);
    }
}

/// The counts are stones: in front, and then on the tallest stack.
void argueForDevelopment(const Comparison& plays, Arguments& found)
{
    const int near = plays.better.stonesIn(zone::front);
    const int otherNear = plays.worse.stonesIn(zone::front);
    const Shape them = plays.better.theirs();
    const bool hasPrey = (them.onBar() > 0 || !them.loneIn({19, 22}).empty()) && them.anchors().empty();
    const bool bringsMore = near > otherNear && plays.better.borneOff() == plays.worse.borneOff();
    if (bringsMore && hasPrey && plays.better.homePoints() >= 2) {
        Points brought = plays.better.occupiedIn(zone::front);
        std::erase_if(brought,
                      [&](Point point) { return plays.better.stones(point) <= plays.before.stones(point); });
        found.push_back(
            {Motif::Reinforce, Idea::Attack, 0.05 * (near - otherNear), brought, near, otherNear});
    }

    const Point pile =
        std::ranges::max(Zone{4, 13}.points(), {}, [&](Point point) { return plays.worse.stones(point); });
    const int height = plays.worse.stones(pile);
    const int lower = plays.better.stones(pile);
    const Zone idle{1, std::clamp(plays.better.theirRearmost().number(), zone::deep.highest, 4)};
    const bool isPutToWork = plays.better.stonesIn(idle) <= plays.before.stonesIn(idle);
    if (height >= 5 && lower < height && lower < plays.before.stones(pile) && isPutToWork &&
        plays.before.rearmost() > Point(13))
        found.push_back({Motif::Unstack,
                         Idea::Builders,
                         std::min(0.04, 0.014 * (height - 3) * (height - lower)),
                         {pile},
                         lower,
                         height});
}

/// The counts are points.
void argueForSpread(const Comparison& plays, Arguments& found)
{
    const auto size = [](const Points& points) { return static_cast<int>(points.size()); };
    const int last = plays.better.theirRearmost().number();
    const bool isStraggler =
        plays.better.theirs().stonesIn({zone::outfield.lowest + 1, 25}) == 1 && last < zone::outfield.lowest;
    if (isStraggler && plays.worse.theirRearmost().number() == last && plays.better.homePoints() >= 3) {
        const Zone way{std::max(last, Point::homeSize) + 1, zone::anchorage.lowest};
        const Points guards = plays.better.occupiedIn(way);
        const int otherGuards = size(plays.worse.occupiedIn(way));
        if (size(guards) > otherGuards)
            found.push_back({Motif::Guard, Idea::Contact, 0.045 * (size(guards) - otherGuards), guards,
                             size(guards), otherGuards});
    }

    const auto withSpares = [](const Shape& shape) {
        Points points = shape.heldIn({4, 13});
        std::erase_if(points, [&](Point point) { return shape.stones(point) == 2; });
        return points;
    };
    const Points spares = withSpares(plays.better);
    const int otherSpares = size(withSpares(plays.worse));
    // A lone stone is free to move too.
    const bool isAllElseEqual = plays.better.heldIn({1, 24}) == plays.worse.heldIn({1, 24}) &&
                                size(plays.better.loneIn({4, 13})) >= size(plays.worse.loneIn({4, 13}));
    if (size(spares) > otherSpares && isAllElseEqual)
        found.push_back({Motif::KeepSpares, Idea::Builders, 0.018, spares, size(spares), otherSpares});
}

/// The counts are the throws with which the mover could hit after the reply, on average.
void argueForAim(const Comparison& plays, Arguments& found)
{
    // In the other side's numbering. A hit at home is mostly a loose one, and no aim.
    const Zone outside{1, zone::back.lowest - 1};
    const auto shotsAfter = [&](const Sequel& sequel) {
        double throws = 0;
        for (const Retort& retort : sequel.retorts)
            throws += retort.roll.share() * retort.after().shotsIn(outside);
        return static_cast<int>(std::lround(throws));
    };
    // A stone that is sent back has shots too, but that is no aim.
    const bool isHitMore = plays.evidence.better.throwsThatHit() > plays.evidence.worse.throwsThatHit() + 2;
    if (isHitMore || plays.better.theirs().blots().empty() ||
        plays.better.theirs().onBar() != plays.worse.theirs().onBar())
        return;
    const int shots = shotsAfter(plays.evidence.better);
    const int otherShots = shotsAfter(plays.evidence.worse);
    // A hit is worth as much as the board that the stone has to enter.
    const double worth = 0.0025 * plays.better.homePoints() * (shots - otherShots);
    if (shots - otherShots >= 3)
        found.push_back({Motif::Aim, Idea::Contact, worth, {plays.better.rearmost()}, shots, otherShots});
}

void argueForTiming(const Comparison& plays, Arguments& found)
{
    const Shape them = plays.better.theirs();
    // The counts are spare pips.
    const int spare = plays.better.sparePips();
    const int otherSpare = plays.worse.sparePips();
    // A lone stone that nothing holds in has pips to play too.
    const bool isStuck = plays.worse.loneIn(zone::back).empty() || plays.worse.theirs().prime().size() >= 3;
    const bool hasToWait = isStuck && plays.worse.homePoints() >= 3;
    const bool freesAStone = plays.better.stonesIn(zone::back) < plays.worse.stonesIn(zone::back);
    if (hasToWait && freesAStone && plays.toll.greatest() == Toll::Kind::Wins && otherSpare <= 16 &&
        spare - otherSpare >= 8)
        found.push_back({Motif::Timing, Idea::Timing, 0.17 - 0.005 * otherSpare,
                         plays.worse.heldIn(zone::home), spare, otherSpare});

    // The counts are stones that can play a 5 or a 6 without going deep.
    const Zone outside{9, zone::outfield.highest};
    const int movers = plays.better.stonesIn(outside);
    const int otherMovers = plays.worse.stonesIn(outside);
    const bool isHolding = !plays.worse.anchors().empty() &&
                           plays.better.anchors() == plays.worse.anchors() && them.stonesIn(zone::back) == 0;
    if (isHolding && movers > otherMovers && movers <= 4)
        found.push_back(
            {Motif::KeepOutside, Idea::Timing, 0.025, plays.better.occupiedIn(outside), movers, otherMovers});

    if (plays.better.shots() <= plays.worse.shots())
        return;
    // The count is the other side's stones in the mover's home or on the bar.
    const bool isBackGame = them.anchors().size() >= 2 && plays.better.lead() >= 70 && them.homePoints() <= 2;
    if (isBackGame && plays.better.prime().size() >= 4)
        found.push_back(
            {Motif::BackGame, Idea::Timing, 0.2, plays.better.blots(), them.stonesIn(zone::back)});

    Points prey = them.loneIn(zone::home);
    std::ranges::transform(prey, prey.begin(), &Point::opposite);
    if (them.borneOff() >= 5 && them.homePoints() <= 2 && !prey.empty() &&
        !without(plays.better.loneIn(zone::home), plays.worse.loneIn(zone::home)).empty() &&
        plays.better.heldIn({1, 8}).size() >= 4)
        found.push_back({Motif::Bait, Idea::Contact, 0.3, prey});
}

} // namespace

Arguments spareArguments(const Comparison& plays)
{
    Arguments found;
    if (!plays.better.hasContact())
        return found;
    argueAgainstBurying(plays, found);
    argueForBuilders(plays, found);
    argueForDevelopment(plays, found);
    argueForSpread(plays, found);
    argueForAim(plays, found);
    argueForTiming(plays, found);
    return found;
}

} // namespace parlour::backgammon
