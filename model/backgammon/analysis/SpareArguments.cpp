#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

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
    const bool goesAsDeep = plays.better.stonesIn(zone::deep) > plays.worse.stonesIn(zone::deep) ||
                            plays.better.stonesIn(zone::deep) - plays.before.stonesIn(zone::deep) >= count ||
                            plays.better.stones(Point(1)) > plays.worse.stones(Point(1));
    // A stone that makes a point of a good board is put to use, and so is one that only makes a poorer point.
    const bool makesIt = std::ranges::any_of(
        where, [&](Point point) { return plays.worse.holds(point) && !plays.better.holds(point); });
    const bool isForTheBoard =
        makesIt && (plays.worse.homePoints() >= 5 || plays.better.homePoints() >= plays.worse.homePoints());
    // With the three best points made, the next two are where stones belong.
    const bool isNextInTurn = plays.worse.heldIn({4, 6}).size() == 3 && plays.worse.stones(Point(3)) > 0 &&
                              where == Points{Point(2)} && plays.worse.stones(Point(2)) == 1 &&
                              plays.before.stones(Point(6)) >= 4;
    if (isNextInTurn || balance <= 0 || goesAsDeep || isForTheBoard)
        return;

    const bool isLooseHit = plays.worse.theirs().onBar() > plays.better.theirs().onBar() && balance == 1;
    const bool needsPoints = std::ranges::any_of(Zone{3, Point::homeSize}.points(), [&](Point point) {
        const Zone inPlay{point.number(), Point::bar().number()};
        return !plays.worse.holds(point) && !plays.worse.theirs().holds(point.opposite()) &&
               plays.better.stonesIn(inPlay) > plays.worse.stonesIn(inPlay);
    });
    // A dead stone loses games rather than gammons.
    const bool isSideIssue =
        (isLooseHit && plays.worse.homePoints() > 2) || plays.toll.greatest() == Toll::Kind::GammonLosses;
    // It matters little to a side that leads, and has only to bring its stones in past an anchor.
    const bool isBearingIn = std::max(plays.better.rearmost(), plays.worse.rearmost()) <= Point(13) &&
                             plays.better.lead() > 0 &&
                             plays.better.theirs().holds(plays.better.theirs().rearmost()) &&
                             where.back() < plays.better.theirRearmost();
    const bool isAllButPast = plays.better.lead() >= 10 && !zone::home.has(plays.better.theirRearmost()) &&
                              plays.better.theirs().onBar() == 0;
    const Point nearlyHome(isBearingIn ? 11 : 8);
    if (needsPoints && plays.before.rearmost() > nearlyHome && plays.better.borneOff() == 0)
        found.push_back({Motif::Buried, Idea::Buried,
                         (isSideIssue || isBearingIn || isAllButPast ? 0.03 : 0.075) * balance, where, 0,
                         count});
}

/// For a worse play that drops a spare behind a last stone that is still to be attacked or held in.
void argueAgainstPassing(const Comparison& plays, Arguments& found)
{
    const Point last = plays.worse.theirRearmost();
    if (!Zone{3, 5}.has(last) || plays.better.theirRearmost() != last ||
        plays.worse.theirs().holds(last.opposite()))
        return;
    const Zone behind{1, last.number() - 1};
    Points dropped = behind.points();
    std::erase_if(dropped,
                  [&](Point point) { return plays.worse.stones(point) <= plays.before.stones(point); });
    const Zone inFront{last.number() + 1, Point::bar().number()};
    const bool passesIt = plays.worse.stonesIn(inFront) < plays.better.stonesIn(inFront);
    const bool blocksAsWell =
        plays.better.heldIn(zone::front).size() >= plays.worse.heldIn(zone::front).size();
    if (passesIt && blocksAsWell && dropped.size() == 1 &&
        plays.better.stonesIn(behind) == plays.before.stonesIn(behind) &&
        plays.worse.homePoints() <= plays.better.homePoints() && plays.before.rearmost() > Point(8))
        found.push_back({Motif::PastIt, Idea::Buried, 0.05, dropped});
}

/// For a hit that only the worse play makes, on one of the lowest points.
void argueAgainstADeepHit(const Comparison& plays, Arguments& found)
{
    if (plays.worse.theirs().onBar() != plays.better.theirs().onBar() + 1 ||
        plays.before.rearmost() <= Point(13))
        return;
    for (const Point point : without(plays.worse.loneIn({1, 3}), plays.better.occupiedIn({1, 3}))) {
        if (plays.before.theirs().stones(point.opposite()) == 1 &&
            plays.better.stonesIn({1, point.number()}) < plays.worse.stonesIn({1, point.number()}))
            found.push_back({Motif::DeepHit, Idea::Safety, 0.03, {point}});
    }
}

/// For a side that has only to come in past an anchor, each would be one more to clear.
bool wantsNoMorePoints(const Shape& shape)
{
    return shape.rearmost() <= Point(9) && shape.homePoints() >= 5 && shape.leadsAgainstAnAnchor();
}

bool isWanted(const Shape& shape, Point point)
{
    const bool blocks = point > shape.theirRearmost();
    if (!zone::home.has(point))
        return blocks && zone::home.has(shape.theirRearmost()) && !wantsNoMorePoints(shape);
    // Behind the other side's anchor, a point is of use only to a side that waits for a shot.
    return blocks || !zone::home.has(shape.theirRearmost()) || shape.lead() <= -20;
}

/// The counts are the mover's next throws that make a point.
void argueForBuilders(const Comparison& plays, Arguments& found)
{
    constexpr std::array worths{0.0, 0.05, 0.08, 0.13, 0.2, 0.24, 0.24, 0.17, 0.1};
    // Stones that were freed by giving up a point are no gain, while that point has work to do.
    const bool isClosingOut = plays.better.theirs().onBar() > 0 && plays.better.homePoints() >= 4;
    const bool isPriming = plays.better.prime().size() >= 4 && plays.better.theirs().anchors().empty();
    const Zone near{1, isClosingOut ? 8 : isPriming ? zone::front.highest : 13};
    if (plays.better.onBar() > 0 || plays.better.heldIn(near).size() < plays.worse.heldIn(near).size() ||
        plays.better.homePoints() < plays.worse.homePoints())
        return;
    // Stones from the far side of the board are no builders.
    const Points ownSide = Zone{1, 13}.points();
    const auto isAlike = [&](Point point) { return plays.better.stones(point) == plays.worse.stones(point); };
    if (std::ranges::all_of(ownSide, isAlike))
        return;
    // Nor can covers be compared where the other play starts a good point of its own.
    if (plays.doesWorseStartAGoodPoint())
        return;
    std::optional<Argument> best;
    double balance = 0;
    for (const Point point : Zone{1, 8}.points()) {
        const bool isOpen = !plays.better.holds(point) && !plays.worse.holds(point) &&
                            !plays.better.theirs().holds(point.opposite());
        if (!isOpen || !isWanted(plays.better, point))
            continue;
        const int throws = plays.better.throwsThatMake(point);
        const int otherThrows = plays.worse.throwsThatMake(point);
        const bool isForPrime = plays.better.primeWith(point) >= 5;
        const double worth = (isForPrime ? 0.35 : worths.at(point.number())) * (throws - otherThrows) / 36;
        balance += worth;
        const bool isSlot = plays.better.stones(point) == 1 && plays.worse.stones(point) == 0 &&
                            plays.before.stones(point) == 0 &&
                            plays.before.theirs().stones(point.opposite()) == 0 &&
                            plays.better.shotsAt(point) < 20;
        const bool isBetterPlaced = throws - otherThrows >= 3 && throws >= 11 &&
                                    (isSlot || plays.better.stones(point) == plays.worse.stones(point));
        // A stone that has just started a better point is not there to make this one.
        const bool usesASlot =
            std::ranges::any_of(without(plays.better.loneIn(zone::good), plays.before.occupiedIn(zone::good)),
                                [&](Point slot) { return slot > point && zone::home.has(slot); });
        if (isBetterPlaced && !usesASlot && (point >= Point(3) || isForPrime) &&
            (!best || worth > best->strength))
            best = {
                isSlot ? Motif::Slot : Motif::Builders, Idea::Builders, worth, {point}, throws, otherThrows};
    }
    if (best && balance > 0) {
        const double most = plays.better.primeWith(best->points.front()) >= 5 ? 0.14 : 0.07;
        const bool movesNone = std::ranges::all_of(Zone{1, 13}.points(), [&](Point point) {
            return plays.better.stones(point) == plays.before.stones(point);
        });
        if (movesNone)
            best->motif = Motif::KeepBuilders;
        best->strength = std::min(most, 0.01 + (best->strength + balance) / 2);
        found.push_back(*best);
    }
}

void argueForSlots(const Comparison& plays, Arguments& found)
{
    const bool isClosingOut = plays.better.homePoints() >= 5 && plays.better.theirs().onBar() > 1;
    if (plays.before.crossovers() == 0 || wantsNoMorePoints(plays.better) || isClosingOut)
        return;
    // The count is the length of the row.
    for (const Point point : without(plays.better.loneIn({2, 9}), plays.worse.occupiedIn(zone::front))) {
        const int length = plays.better.primeWith(point);
        if (length < 5 || std::min(length, Die::faces) <= std::ssize(plays.worse.prime()))
            continue;
        // Stones that have yet to get out come too late to cover it.
        const int stonesBehind = plays.better.stonesIn({point.number() + 1, zone::onTheWay.highest});
        const bool hasCover =
            stonesBehind > 2 * std::ssize(plays.better.heldIn({point.number() + 1, zone::front.highest}));
        const bool isFull = length >= Die::faces && hasCover;
        // Otherwise the hit is the point.
        const bool isQuiet =
            plays.better.theirs().stones(point.opposite()) == plays.worse.theirs().stones(point.opposite());
        if (!hasCover && (plays.better.rearmost() == point || !zone::home.has(point)))
            continue;
        if (plays.before.stones(point) > 0)
            found.push_back({Motif::KeepSlot, Idea::Prime, 0.07, {point}, length});
        else if (isQuiet && (isFull || plays.better.throwsThatMake(point) >= 11))
            found.push_back({Motif::SlotPrime, Idea::Prime, isFull ? 0.14 : 0.09, {point}, length});
    }

    // The count is the other play's point.
    const auto started = [&](const Shape& one, const Shape& other) {
        const Zone near{1, 7};
        return without(without(one.loneIn(near), plays.before.occupiedIn(near)), other.occupiedIn(near));
    };
    const Points own = started(plays.better, plays.worse);
    const Points others = started(plays.worse, plays.better);
    const bool isAllElseEqual = plays.better.heldIn(zone::front) == plays.worse.heldIn(zone::front) &&
                                plays.better.theirs().pips() == plays.worse.theirs().pips();
    if (own.size() != 1 || others.size() != 1 || !isAllElseEqual || !isWanted(plays.better, own.front()))
        return;
    const bool isLonger = plays.worse.primeWith(others.front()) > plays.better.primeWith(own.front());
    if (Zone{4, 5}.has(own.front()) && !Zone{4, 6}.has(others.front()) && !isLonger)
        found.push_back({Motif::BetterSlot, Idea::Board, 0.04, own, 0, others.front().number()});
}

/// For spares that come down from the midpoint. The counts are lone stones on points 9 to 11.
void argueForBringingDown(const Comparison& plays, Arguments& found)
{
    constexpr Point midpoint(13);
    const Zone outer{9, zone::front.highest};
    const Points builders = plays.better.loneIn(outer);
    const Points fresh =
        without(without(builders, plays.before.occupiedIn(outer)), plays.worse.occupiedIn(outer));
    const auto count = static_cast<int>(builders.size());
    const auto otherCount = static_cast<int>(plays.worse.loneIn(outer).size());
    const bool areSpares =
        plays.better.holds(midpoint) &&
        plays.better.stones(midpoint) < std::min(plays.before.stones(midpoint), plays.worse.stones(midpoint));
    const bool hasWork = plays.better.theirRearmost() < Point(5) && plays.better.heldIn({4, 8}).size() < 5;
    if (fresh.empty() || count <= otherCount || !areSpares || !hasWork)
        return;
    const double forTheStack = plays.worse.stones(midpoint) >= 5 ? 0.025 : 0;
    found.push_back({Motif::Develop, Idea::Builders, 0.045 * (count - otherCount) + forTheStack, fresh, count,
                     otherCount});
}

/// For a board that is all but closed. The counts are stones that hold no point, within one die of a
/// gap.
void argueForAmmunition(const Comparison& plays, Arguments& found)
{
    const Points held = plays.better.heldIn(zone::home);
    if (held.size() < 4 || plays.worse.heldIn(zone::home) != held || plays.better.theirs().onBar() == 0)
        return;
    const auto aimed = [](const Shape& shape, Point gap) {
        const Zone inRange{gap.number() + 1, gap.number() + Die::faces};
        return shape.stonesIn(inRange) - 2 * static_cast<int>(shape.heldIn(inRange).size());
    };
    const auto gain = [&](Point gap) { return aimed(plays.better, gap) - aimed(plays.worse, gap); };
    Points gaps = without(zone::home.points(), held);
    std::erase_if(gaps, [&](Point gap) {
        const bool isBehindAnAnchor =
            zone::deep.has(gap) && !plays.better.theirs().heldIn({zone::back.lowest, 22}).empty();
        return plays.better.theirs().holds(gap.opposite()) || plays.before.holds(gap) || isBehindAnAnchor;
    });
    // A side that is primed itself wants a prime of its own, and has no time to close a board.
    // One whose stones lie deep has none to close it with.
    if (gaps.empty() || plays.better.stonesIn({1, 3}) >= 10 || plays.better.theirs().prime().size() >= 5)
        return;
    const Point gap = gaps.front();
    // A point that has been started comes first, and so does the last blot to bring in.
    const bool isLastShot =
        plays.before.rearmost() <= Point(8) && plays.better.shots() == 0 && plays.worse.shots() > 0;
    const bool isFirstJob = without(plays.better.loneIn(zone::home), {gap}).empty() && !isLastShot;
    // An outer point can be given up for it, so a play that only breaks one up and leaves fewer in range
    // gains nothing.
    const Zone inRange{gap.number() + 1, gap.number() + Die::faces};
    const bool isBreakUp = plays.better.heldIn(inRange).size() < plays.worse.heldIn(inRange).size() &&
                           plays.better.stonesIn(inRange) <= plays.worse.stonesIn(inRange) && gain(gap) < 2;
    if (gain(gap) > 0 && !isBreakUp && isFirstJob && plays.better.stones(gap) == plays.worse.stones(gap))
        found.push_back({Motif::Ammunition,
                         Idea::Attack,
                         (plays.before.rearmost() <= Point(8) ? 0.03 : 0.05) * gain(gap),
                         {gap},
                         aimed(plays.better, gap),
                         aimed(plays.worse, gap)});
}

/// The counts are stones: in front, and then on the tallest stack.
void argueForDevelopment(const Comparison& plays, Arguments& found)
{
    const int near = plays.better.stonesIn(zone::front);
    const int otherNear = plays.worse.stonesIn(zone::front);
    const Shape them = plays.better.theirs();
    const bool hasPrey = (them.onBar() > 0 || !them.loneIn({19, 22}).empty()) && them.anchors().empty() &&
                         plays.before.stonesIn({1, 3}) < 8;
    // One pip makes no attacker, and if the stone hits on the way, that comes first.
    const Zone almostNear{1, zone::front.highest + 1};
    const bool bringsMore =
        near > otherNear && plays.better.stonesIn(almostNear) > plays.worse.stonesIn(almostNear) &&
        them.onBar() <= plays.worse.theirs().onBar() && plays.better.borneOff() == plays.worse.borneOff();
    if (bringsMore && hasPrey && plays.better.homePoints() >= 2 &&
        plays.better.homePoints() < Point::homeSize && plays.better.prime().size() < Die::faces) {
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
    const bool isPutToWork = plays.better.stonesIn(idle) <= plays.before.stonesIn(idle) &&
                             plays.better.stones(Point(3)) <= std::max(2, plays.before.stones(Point(3)));
    const bool isOneForAnother = std::ranges::any_of(Zone{4, 13}.points(), [&](Point point) {
        return plays.better.stones(point) >= height && plays.worse.stones(point) < plays.better.stones(point);
    });
    if (height >= 5 && lower < height && !isOneForAnother && lower < plays.before.stones(pile) &&
        isPutToWork && plays.before.rearmost() > Point(13))
        found.push_back({Motif::Unstack,
                         Idea::Builders,
                         std::min(0.04, 0.014 * (height - 3) * (height - lower)),
                         {pile},
                         lower,
                         height});
}

} // namespace

Arguments spareArguments(const Comparison& plays)
{
    Arguments found;
    if (!plays.better.hasContact())
        return found;
    argueAgainstBurying(plays, found);
    argueAgainstPassing(plays, found);
    argueAgainstADeepHit(plays, found);
    argueForBuilders(plays, found);
    argueForSlots(plays, found);
    argueForDevelopment(plays, found);
    argueForBringingDown(plays, found);
    argueForAmmunition(plays, found);
    return found;
}

} // namespace parlour::backgammon
