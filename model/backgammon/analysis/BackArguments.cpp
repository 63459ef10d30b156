#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// For a roll that takes a pair away from its anchor. The counts are each side's pips.
std::optional<Argument> runTogether(const Comparison& plays)
{
    const Shape& better = plays.better;
    const Points anchors = plays.before.anchors();
    if (anchors.size() != 1 || better.lead() < -8)
        return std::nullopt;
    const Point from = anchors.front();
    const Zone behind{std::min(from.number(), zone::back.lowest), Point::bar().number()};
    const bool areBothOut = better.stones(from) == 0 && plays.before.stones(from) == 2 &&
                            better.stonesIn(behind) + 2 <= plays.before.stonesIn(behind);
    const Points exposed = without(better.blots(), plays.before.blots());
    const bool isSafe = exposed.empty() || zone::home.has(exposed.front());
    if (from > Point(22) || !plays.worse.holds(from) || !areBothOut || !isSafe)
        return std::nullopt;
    return Argument{Motif::RunTogether, Idea::Escape, 0.16, anchors, better.pips(), better.theirs().pips()};
}

/// The counts are stones in the other side's home or on the bar, unless said otherwise.
void argueForRunning(const Comparison& plays, Arguments& found)
{
    if (const auto together = runTogether(plays)) {
        found.push_back(*together);
        return;
    }
    const Shape them = plays.better.theirs();
    const Points left = without(plays.worse.anchors(), plays.better.anchors());
    const bool runsFromAnchor =
        !left.empty() && left.back() <= Point(22) && plays.better.anchors().empty() &&
        plays.before.holds(left.back()) &&
        plays.better.stonesIn({left.back().number(), 25}) < plays.worse.stonesIn({left.back().number(), 25});
    // Against a side that bears off, the question is whether to wait for a shot, not when it is safe to go.
    if (runsFromAnchor && them.borneOff() == 0) {
        const bool isOnBar = them.onBar() > 0;
        const bool isOpen = !them.loneIn(zone::home).empty() && plays.better.shots() > 0;
        if (isOnBar && isOpen)
            found.push_back({Motif::LeaveWhileBoth, Idea::Escape, 0.2, left});
        else if (isOnBar)
            found.push_back({Motif::LeaveWhileOnBar, Idea::Escape, 0.14, left});
        else if (isOpen)
            found.push_back({Motif::LeaveWhileOpen, Idea::Escape, 0.085, left});
    }

    const int back = plays.better.stonesIn(zone::back);
    const int otherBack = plays.worse.stonesIn(zone::back);
    // On the bar point a stone is still under fire.
    const Zone inReach{zone::anchorage.lowest, 25};
    const bool isOut = plays.better.stonesIn(inReach) < plays.worse.stonesIn(inReach) ||
                       plays.better.holds(Point(inReach.lowest));
    if (back >= otherBack || (!isOut && back > 0))
        return;
    Points from = plays.worse.occupiedIn(zone::back);
    std::erase_if(from, [&](Point point) { return plays.better.stones(point) >= plays.worse.stones(point); });
    const double worth = 0.035 + 0.015 * static_cast<double>(them.prime().size());
    const int lead = plays.better.lead();
    // The count is the length of the prime.
    if (const Points wall = them.prime(); wall.size() >= 4) {
        const Zone notPast{wall.front().opposite().number(), Point::bar().number()};
        if (plays.better.stonesIn(notPast) < plays.worse.stonesIn(notPast))
            found.push_back({Motif::Leap, Idea::Escape, worth + 0.07, from, static_cast<int>(wall.size())});
    }
    Points spared = from;
    std::erase_if(spared, [&](Point point) { return !plays.better.holds(point); });
    const bool doOthersStepUp = std::ranges::all_of(without(from, spared), [&](Point point) {
        const Zone ahead{spared.empty() ? zone::back.lowest : spared.back().number() + 1, point.number() - 1};
        return plays.better.stonesIn(ahead) > plays.worse.stonesIn(ahead);
    });
    if (!spared.empty() && doOthersStepUp) {
        found.push_back({Motif::FreeSpare, Idea::Timing, worth, spared});
        return;
    }
    // A run that wins gammons, or leaves no danger behind, is no flight.
    const bool isTimeToGo = lead >= 12 && them.homePoints() <= 2;
    const bool isAtEase = back > 0 && plays.worse.loneIn(zone::back).empty() &&
                          !plays.worse.heldIn({20, 21}).empty() && !isTimeToGo;
    if (plays.toll.greatest() == Toll::Kind::Gammons || isAtEase || !plays.worse.isThreatenedOn(from.front()))
        return;
    const bool isAboutTheRace =
        plays.better.pips() < 170 && plays.better.prime().size() < 5 && !plays.better.shutsOut();
    if (back == 0)
        found.push_back({Motif::EscapeLast, Idea::Escape, worth + 0.06, from, back, otherBack});
    else if (lead >= 10 && isAboutTheRace) // The count is the lead.
        found.push_back({Motif::RunAhead, Idea::Escape, worth + 0.02, from, lead});
    else if (plays.better.stonesIn(inReach) <
             plays.worse.stonesIn(inReach)) // A step to the bar point is no run.
        found.push_back({Motif::Escape, Idea::Escape, worth, from, back, otherBack});
}

/// The numbers with which one die takes a stone over the other side's `prime`.
int diceThatLeap(const Shape& shape, const Points& prime)
{
    const int beyond = prime.front().opposite().number() - 1;
    int dice = 0;
    for (int pips = 1; pips <= Die::faces; ++pips) {
        const auto leaps = [&](Point from) {
            const Point to(from.number() - pips);
            return to.number() <= beyond && !shape.theirs().holds(to.opposite());
        };
        dice += std::ranges::any_of(shape.occupiedIn({prime.back().opposite().number(), 24}), leaps) ? 1 : 0;
    }
    return dice;
}

/// For a third back stone, while the others stay on their anchor and the front has few pips left to play.
std::optional<Argument> circulation(const Comparison& plays)
{
    const Shape& better = plays.better;
    const Zone home{zone::back.lowest, 24};
    const bool isPressed = plays.worse.sparePips() <= 24 && plays.worse.heldIn({3, 9}).size() >= 3;
    if (!isPressed || better.heldIn(home).empty() || plays.worse.heldIn(home).empty() || better.onBar() > 0 ||
        better.heldIn(home).back() > plays.worse.heldIn(home).back() ||
        plays.toll.greatest() != Toll::Kind::Wins)
        return std::nullopt;
    for (const Point point : Zone{zone::anchorage.lowest, 22}.points()) {
        const Zone behind{point.number() + 1, Point::bar().number()};
        const bool isSpare =
            better.stones(point) != 2 &&
            better.stones(point) > std::max(plays.worse.stones(point), plays.before.stones(point));
        if (isSpare && better.stonesIn(behind) < plays.worse.stonesIn(behind))
            return Argument{Motif::Circulate, Idea::Timing, 0.1, {point}};
    }
    return std::nullopt;
}

void argueForMovingUp(const Comparison& plays, Arguments& found)
{
    const Zone inTheirHome{19, 24};
    Points reached =
        without(plays.better.occupiedIn(zone::anchorage), plays.worse.occupiedIn(zone::anchorage));
    std::erase_if(reached, [&](Point point) { return plays.before.stones(point) > 0; });
    const bool hasMovedUp = std::ranges::any_of(reached, [&](Point point) {
        const Zone behind{point.number() + 1, 25};
        return plays.better.stonesIn(behind) < plays.worse.stonesIn(behind);
    });
    if (!hasMovedUp)
        return;

    // The count is the length of the prime.
    const Points prime = plays.better.theirs().prime();
    const auto length = static_cast<int>(prime.size());
    if (length >= 3 && length < Die::faces) {
        const Point edge(prime.back().opposite().number() + 1);
        // Two stones that step up have an anchor in mind, sooner than a leap over three points.
        const bool isForTheLeap = length > 3 || plays.better.stonesIn(zone::back) == 1;
        if (inTheirHome.has(edge) && isForTheLeap && std::ranges::count(reached, edge) > 0 &&
            diceThatLeap(plays.better, prime) > diceThatLeap(plays.worse, prime))
            found.push_back({Motif::Edge, Idea::Escape, 0.04 * (length - 1), {edge}, length});
    }

    // The counts are the throws that get the last stone out.
    if (plays.better.stonesIn(zone::back) == 1 && plays.worse.stonesIn(zone::back) == 1 &&
        inTheirHome.has(plays.better.rearmost())) {
        const int ways = plays.better.throwsThatEscape();
        const int otherWays = plays.worse.throwsThatEscape();
        if (ways - otherWays >= 4)
            found.push_back({Motif::StepOut,
                             Idea::Escape,
                             0.005 * (ways - otherWays),
                             {plays.better.rearmost()},
                             ways,
                             otherWays});
    }

    // Against a side that bears off, no point is left to reach for.
    if (plays.better.theirs().borneOff() > 0)
        return;
    const Points anchors = plays.worse.anchors();
    // Beside a good anchor there is no other to reach for, but stones behind it still have to come up.
    if (!anchors.empty() && anchors.back() <= Point(21) && plays.better.lead() > -40 && anchors.size() == 1)
        return;
    // Nor does a side that has two, one of them good, reach for a third.
    if (anchors.size() >= 2 && anchors.back() <= Point(21))
        return;
    const Points spread = plays.better.occupiedIn(zone::anchorage);
    if (spread.size() > plays.worse.occupiedIn(zone::anchorage).size() && spread.size() >= 2)
        found.push_back({Motif::Split, Idea::Split, 0.07, spread});
    else if (reached.back() <= Point(22) && plays.better.stones(reached.back()) == 1 &&
             plays.better.stonesIn({zone::anchorage.lowest, 25}) >= 2)
        found.push_back({Motif::StepUp, Idea::Split, 0.045, {reached.back()}});
}

/// For back stones behind a blockade. The counts are the throws that get one out.
void argueForAWayOut(const Comparison& plays, Arguments& found)
{
    const int back = plays.better.stonesIn(zone::back);
    const bool isBlockaded = plays.better.theirs().heldIn({3, 9}).size() >= 4;
    const Points reached = without(plays.better.occupiedIn(zone::back), plays.worse.occupiedIn(zone::back));
    if (back == 0 || back != plays.worse.stonesIn(zone::back) || !isBlockaded || reached.empty() ||
        plays.better.onBar() + plays.worse.onBar() > 0 ||
        plays.better.heldIn({zone::back.lowest, 22}) != plays.worse.heldIn({zone::back.lowest, 22}))
        return;
    // A side that waits for a shot is in no hurry, and a step up has reasons of its own.
    const auto isAStepUp = [](const Argument& each) {
        return each.motif == Motif::Edge || each.motif == Motif::StepOut;
    };
    const bool isWaiting = plays.better.theirs().stonesIn(zone::back) == 0 && plays.better.lead() < -10;
    if (isWaiting || std::ranges::any_of(found, isAStepUp))
        return;
    const int ways = plays.better.throwsThatFreeAStone();
    const int otherWays = plays.worse.throwsThatFreeAStone();
    if (ways - otherWays >= 7)
        found.push_back({Motif::WayOut,
                         Idea::Escape,
                         std::min(0.12, 0.008 * (ways - otherWays)),
                         {reached.back()},
                         ways,
                         otherWays});
}

/// For a side that has all its back stones to bring round. The second count is the dice that are blocked.
void argueForTheHardest(const Comparison& plays, Arguments& found)
{
    const auto blockedAt = [&](Point point) {
        const int nearest = point.opposite().number() + 1;
        return static_cast<int>(plays.better.theirs().heldIn({nearest, nearest + Die::faces - 1}).size());
    };
    const Point left = plays.worse.rearmost();
    const Point rear = plays.better.rearmost();
    const bool wantsOut = plays.better.lead() > 0 || plays.better.shutsOut();
    const bool movesAnother = plays.worse.stonesIn(zone::back) < plays.before.stonesIn(zone::back);
    if (!Zone{21, 24}.has(left) || rear >= left || plays.worse.stones(left) != 1 || !wantsOut ||
        !movesAnother)
        return;
    const bool isHardest = std::ranges::none_of(
        plays.before.occupiedIn({zone::back.lowest, left.number() - 1}), [&](Point point) {
            return plays.worse.stones(point) < plays.before.stones(point) &&
                   blockedAt(point) > blockedAt(left);
        });
    if (isHardest && (blockedAt(left) >= 3 || (blockedAt(left) == 2 && plays.better.shutsOut())))
        found.push_back({Motif::HardestFirst, Idea::Escape, 0.06, {left}, 0, blockedAt(left)});
}

/// For a lone stone behind the mover's own anchor.
void argueForTheStraggler(const Comparison& plays, Arguments& found)
{
    const Points anchors = plays.before.anchors();
    if (anchors.empty() || plays.better.anchors() != anchors || plays.worse.anchors() != anchors)
        return;
    const Zone behind{anchors.front().number() + 1, 24};
    if (plays.better.stonesIn(behind) >= plays.worse.stonesIn(behind))
        return;
    const bool savesGammons = plays.toll.greatest() == Toll::Kind::GammonLosses;
    for (const Point left : without(plays.worse.loneIn(behind), plays.better.occupiedIn(behind))) {
        const bool isAttacked = plays.evidence.moreHitsAt(left) >= 8;
        const bool joinsAnchor = plays.better.stones(anchors.front()) > plays.worse.stones(anchors.front());
        if (plays.before.stones(left) == 1 && plays.worse.shotsAt(left) >= 11 &&
            (savesGammons || (isAttacked && joinsAnchor)))
            found.push_back({Motif::Straggler, Idea::Escape, isAttacked ? 0.12 : 0.05, {left}});
    }
}

/// For a worse play that runs one of two back stones into a direct shot.
void argueAgainstRunning(const Comparison& plays, Arguments& found)
{
    const Zone behind{zone::anchorage.lowest, Point::bar().number()};
    if (plays.better.stonesIn(behind) != 2 || plays.worse.stonesIn(behind) != 1 || plays.worse.lead() > 8 ||
        plays.worse.theirs().onBar() > plays.better.theirs().onBar())
        return;
    const Zone outside{14, zone::outfield.highest};
    for (const Point runner : without(plays.worse.loneIn(outside), plays.before.occupiedIn(outside))) {
        if (plays.better.stones(runner) == 0 && plays.worse.shotsAt(runner) >= 11)
            found.push_back({Motif::NoRun, Idea::Split, 0.06, {runner}});
    }
}

/// For a side whose last stones are out, and have yet to get by. The count is its lead.
void argueForComingRound(const Comparison& plays, Arguments& found)
{
    const Point rear = plays.better.rearmost();
    const Point otherRear = plays.worse.rearmost();
    if (rear >= otherRear || otherRear > Point(zone::anchorage.lowest) || otherRear <= Point(13))
        return;
    const Zone passed{otherRear.opposite().number(), rear.opposite().number()};
    if (plays.better.lead() >= 8 && plays.better.theirs().stonesIn(passed) > 0 &&
        plays.toll.greatest() != Toll::Kind::Gammons)
        found.push_back({Motif::BringRound, Idea::Escape, 0.055, {otherRear}, plays.better.lead()});
}

/// For a last pair that has only the other side's midpoint to get by.
void argueForGettingPast(const Comparison& plays, Arguments& found)
{
    constexpr Point midpoint(13);
    const Point rear = plays.worse.rearmost();
    const bool isLeftBehind = Zone{14, zone::anchorage.lowest}.has(rear) && plays.worse.holds(rear);
    const bool isPast =
        plays.better.rearmost() <= midpoint && plays.better.stones(midpoint) <= plays.before.stones(midpoint);
    if (isLeftBehind && isPast && plays.better.theirs().holds(midpoint) && plays.better.lead() >= -4 &&
        plays.better.shots() <= plays.worse.shots())
        found.push_back({Motif::GetPast, Idea::Escape, 0.09, {rear}});
}

/// For a side whose opponent is kept on the bar. The count is its home points.
void argueForTheFreeTurn(const Comparison& plays, Arguments& found)
{
    const Shape& better = plays.better;
    const int onBar = better.theirs().onBar();
    if (onBar == 0 || onBar != plays.worse.theirs().onBar() || better.homePoints() + onBar < 4 ||
        better.homePoints() == Point::homeSize)
        return;
    const Zone behind{14, Point::bar().number()};
    Points left = plays.worse.occupiedIn(behind);
    std::erase_if(left, [&](Point point) {
        return better.stones(point) >= std::min(plays.before.stones(point), plays.worse.stones(point));
    });
    const bool hasFewerToPass = better.stonesIn(behind) < plays.worse.stonesIn(behind) ||
                                better.stonesIn(zone::back) < plays.worse.stonesIn(zone::back);
    if (hasFewerToPass && !left.empty() && better.isThreatenedOn(left.front()) &&
        plays.toll.greatest() == Toll::Kind::Wins)
        found.push_back({Motif::FreeTurn, Idea::Escape, 0.06, left, better.homePoints()});
}

} // namespace

Arguments backArguments(const Comparison& plays)
{
    Arguments found;
    if (!plays.better.hasContact())
        return found;
    argueForRunning(plays, found);
    argueForMovingUp(plays, found);
    if (const auto spare = circulation(plays))
        found.push_back(*spare);
    argueForAWayOut(plays, found);
    argueForTheHardest(plays, found);
    argueForTheStraggler(plays, found);
    argueAgainstRunning(plays, found);
    argueForComingRound(plays, found);
    argueForGettingPast(plays, found);
    argueForTheFreeTurn(plays, found);
    return found;
}

} // namespace parlour::backgammon
