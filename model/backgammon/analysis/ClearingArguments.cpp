#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

bool isClosedOut(const Shape& shape)
{
    return shape.homePoints() == Point::homeSize && shape.theirs().onBar() > 0;
}

/// For a closed board, before the bear-off.
void argueForHighSpares(const Comparison& plays, Arguments& found)
{
    const Zone low{1, 3};
    Points dropped = low.points();
    std::erase_if(dropped, [&](Point point) {
        return plays.worse.stones(point) <= std::max(plays.before.stones(point), plays.better.stones(point));
    });
    const bool dropsNone = std::ranges::all_of(
        low.points(), [&](Point point) { return plays.better.stones(point) == plays.before.stones(point); });
    const auto isNoLower = [&](Point point) {
        return plays.better.stonesIn({1, point.number()}) <= plays.worse.stonesIn({1, point.number()});
    };
    const bool isHigher = (dropsNone || plays.better.stonesIn(low) < plays.worse.stonesIn(low)) &&
                          std::ranges::all_of(low.points(), isNoLower);
    // Once all are home, what counts is how the last point can be cleared.
    const Point last(Point::homeSize);
    const bool isForSafety =
        plays.better.crossovers() == 0 && plays.better.stones(last) < plays.worse.stones(last);
    if (isClosedOut(plays.better) && isClosedOut(plays.worse) && !dropped.empty() && isHigher &&
        !isForSafety && plays.better.stonesIn({5, 25}) >= plays.worse.stonesIn({5, 25}) &&
        plays.before.crossovers() > 0)
        found.push_back({Motif::HighSpares, Idea::BearOff, 0.07, dropped});
}

/// Stones that only step on to the next point, which is a new one, have still to be cleared.
bool isOnlyShifted(const Comparison& plays)
{
    const Point rear = plays.better.rearmost();
    return plays.worse.rearmost().number() == rear.number() + 1 && !plays.before.holds(rear) &&
           plays.better.stones(rear) == plays.before.stonesIn({rear.number(), Point::bar().number()});
}

void argueForClearingTheRear(const Comparison& plays, Arguments& found)
{
    // With its board closed, no point on the way home can cost a shot.
    if (isClosedOut(plays.worse) && plays.before.rearmost() > Point(8))
        return;
    const Point left = plays.worse.rearmost();
    if (plays.before.holds(left) && plays.worse.holds(left) && !plays.better.holds(left) &&
        !isOnlyShifted(plays)) {
        const bool isCleared = plays.better.rearmost() < left;
        const bool isAtRisk = plays.better.shots() > plays.worse.shots() + 4;
        const bool isForNothingElse =
            without(plays.better.heldIn(zone::front), plays.before.heldIn(zone::front)).empty() &&
            plays.better.theirs().pips() == plays.before.theirs().pips();
        if (isCleared && !isAtRisk)
            found.push_back({Motif::Clear, Idea::Safety, left >= Point(13) ? 0.2 : 0.12, {left}});
        else if (isAtRisk && (isCleared || isForNothingElse))
            found.push_back({Motif::PayEarly, Idea::Timing, isCleared ? 0.12 : 0.09, {left}});
        else if (!isAtRisk && left >= Point(13) && plays.worse.shots() >= 11 &&
                 plays.better.theirs().onBar() == 0 &&
                 left.number() - plays.better.theirRearmost().number() <= 2 * Die::faces)
            found.push_back({Motif::StartClearing, Idea::Safety, 0.1, {left}});
    }

    const Point rear = plays.before.rearmost();
    if (plays.better.stones(rear) == 2 && plays.worse.stones(rear) > 2 && rear >= Point(5) &&
        rear < Point(13))
        found.push_back({Motif::Strip, Idea::Safety, 0.04, {rear}});
}

/// Against a point in front of an anchor, which only the worse play is left with.
void argueAgainstOuterPoints(const Comparison& plays, Arguments& found)
{
    const Zone outside{Point::homeSize + 1, 13};
    const bool hasFewerToClear = plays.better.heldIn(outside).size() < plays.worse.heldIn(outside).size();
    const Points anchors = plays.better.theirs().anchors();
    if (!hasFewerToClear || anchors.empty() || zone::back.has(plays.before.rearmost()))
        return;
    for (const Point point : without(plays.worse.heldIn(outside), plays.better.occupiedIn(outside))) {
        const int distance = point.number() - anchors.front().opposite().number();
        const int range = plays.before.rearmost() <= Point(13) ? 8 : Die::faces;
        if (distance <= 0 || distance > range || point >= plays.better.rearmost())
            continue;
        if (plays.before.holds(point))
            found.push_back({Motif::ClearEarly, Idea::Safety, 0.08, {point}});
        else if (plays.better.homePoints() >= 5 && distance <= Die::faces)
            found.push_back({Motif::NoNewPoint, Idea::Safety, 0.06, {point}});
    }
}

/// For a point in front of an anchor that is cleared out of its turn.
void argueForClearingOnTheBar(const Comparison& plays, Arguments& found)
{
    const Points anchors = plays.better.theirs().anchors();
    const Points held = plays.worse.heldIn({Point::homeSize, 13});
    const bool isHardToEnter = plays.better.homePoints() >= 5;
    if (plays.better.theirs().onBar() == 0 || anchors.empty() || held.empty() ||
        (plays.before.rearmost() > Point(13) && !isHardToEnter))
        return;
    for (const Point point : without(held, plays.better.heldIn({Point::homeSize, 13}))) {
        const bool isInRange = std::ranges::any_of(anchors, [&](Point anchor) {
            const int distance = point.number() - anchor.opposite().number();
            return distance > 0 && distance <= Die::faces;
        });
        const bool isItsTurn = point == held.front() || (isHardToEnter && !zone::home.has(point));
        if (isInRange && isItsTurn && plays.before.holds(point) && point < plays.better.rearmost())
            found.push_back({Motif::ClearWhileOnBar, Idea::Timing, 0.07, {point}});
    }
}

void argueForPayingNow(const Comparison& plays, Arguments& found)
{
    const Point rear = plays.before.rearmost();
    // Blots just outside the home count too, unless the other side is on the bar, which says more, or has a
    // good board with none.
    const Shape them = plays.better.theirs();
    const bool isSolid = them.homePoints() >= 4 && them.loneIn(zone::home).empty();
    Points loose = them.loneIn({1, them.onBar() > 0 || isSolid ? Point::homeSize : 8});
    std::ranges::transform(loose, loose.begin(), &Point::opposite);
    const bool leavesSooner = plays.better.stones(rear) < plays.worse.stones(rear);
    if (loose.size() >= 2 && leavesSooner && plays.better.shots() > 3 * plays.worse.shots() / 2)
        found.push_back({Motif::PayNow, Idea::Timing, 0.13, loose});
}

/// The counts are the mover's next throws that leave a blot.
void argueForTheNextRoll(const Comparison& plays, Arguments& found)
{
    // No blot can be hit while the board stays closed.
    if (isClosedOut(plays.worse) && plays.worse.crossovers() > 0)
        return;
    // A shot now says more than one later.
    if (std::abs(plays.worse.shots() - plays.better.shots()) > 1)
        return;
    const bool isNear = plays.before.rearmost() <= Point(13);
    if (plays.better.blots().size() > (isNear ? plays.worse.blots().size() : 0))
        return;
    const int bad = plays.better.throwsThatLeaveABlot();
    const int otherBad = plays.worse.throwsThatLeaveABlot();
    if (otherBad - bad >= (isNear ? 2 : 4))
        found.push_back({Motif::NextRoll,
                         Idea::Safety,
                         0.014 * (otherBad - bad),
                         {plays.worse.rearmost()},
                         bad,
                         otherBad});
}

} // namespace

// For a side that has only to come home past the other's last stones.
Arguments clearingArguments(const Comparison& plays)
{
    Arguments found;
    argueForHighSpares(plays, found);
    const Point last = std::max(plays.better.rearmost(), plays.worse.rearmost());
    if (last > Point(zone::anchorage.lowest) || !plays.better.hasContact())
        return found;
    const bool hasAnchorToPass = !plays.better.theirs().anchors().empty();
    if (plays.better.lead() >= 0 || hasAnchorToPass)
        argueForPayingNow(plays, found);
    if (plays.better.lead() >= (hasAnchorToPass ? -4 : 0)) {
        argueForClearingTheRear(plays, found);
        argueAgainstOuterPoints(plays, found);
        argueForClearingOnTheBar(plays, found);
        argueForTheNextRoll(plays, found);
    }
    return found;
}

} // namespace parlour::backgammon
