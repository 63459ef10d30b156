#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// For a roll that takes a pair away from its anchor. The counts are each side's pips.
std::optional<Argument> runTogether(const Comparison& plays)
{
    const Shape& better = plays.better;
    const Points anchors = plays.before.anchors();
    if (anchors.size() != 1 || better.lead() < (better.stonesIn(zone::back) > 0 ? 0 : -8))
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
    const bool runsMore = plays.better.stonesIn(zone::inReach) < plays.worse.stonesIn(zone::inReach);
    const bool isOut = runsMore || plays.better.holds(Point(zone::inReach.lowest));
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
    // A lead that one plain roll can bring is gone after the next.
    const bool isAboutTheRace = lead >= 12 && plays.better.pips() < 170 && plays.better.prime().size() < 5 &&
                                !plays.better.shutsOut();
    const bool isNoSafer =
        from.front() == Point(zone::back.lowest) && plays.better.shots() > plays.worse.shots();
    if (isNoSafer)
        return;
    // The worse play runs none, and a step to the bar point is no run.
    const bool isTheOnlyRun = runsMore && otherBack == plays.before.stonesIn(zone::back);
    if (back == 0)
        found.push_back({Motif::EscapeLast, Idea::Escape, worth + 0.06, from, back, otherBack});
    const bool strandsSeveral = back >= 2 && plays.better.anchors().size() < plays.worse.anchors().size();
    // The count is the lead.
    if (runsMore && !strandsSeveral && (isAboutTheRace || (back == 0 && lead >= 8 && lead < 12)))
        found.push_back({Motif::RunAhead, Idea::Escape, worth + 0.02, from, lead});
    else if (back > 0 && isTheOnlyRun && plays.worse.heldIn({20, 21}).empty())
        found.push_back({Motif::Escape, Idea::Escape, worth, from, back, otherBack});
}

/// For a worse play that runs one of two back stones into a direct shot.
void argueAgainstRunning(const Comparison& plays, Arguments& found)
{
    if (plays.better.stonesIn(zone::inReach) != 2 || plays.worse.stonesIn(zone::inReach) != 1 ||
        plays.worse.lead() > 10 || plays.worse.theirs().onBar() > plays.better.theirs().onBar())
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
        plays.better.theirs().onBar() < 2 && plays.toll.greatest() != Toll::Kind::Gammons)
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
    // A step that makes a point is made for that.
    const bool makesAnAnchor = !without(better.anchors(), plays.before.anchors()).empty();
    const bool hasFewerToPass =
        better.stonesIn(behind) < plays.worse.stonesIn(behind) ||
        (!makesAnAnchor && better.stonesIn(zone::back) < plays.worse.stonesIn(zone::back));
    if (hasFewerToPass && !left.empty() && better.isThreatenedOn(left.front()) &&
        plays.toll.greatest() == Toll::Kind::Wins)
        found.push_back({Motif::FreeTurn, Idea::Escape, 0.06, left, better.homePoints()});
}

} // namespace

// For back stones that leave, and come round.
Arguments runArguments(const Comparison& plays)
{
    Arguments found;
    if (!plays.better.hasContact())
        return found;
    argueForRunning(plays, found);
    argueAgainstRunning(plays, found);
    argueForComingRound(plays, found);
    argueForGettingPast(plays, found);
    argueForTheFreeTurn(plays, found);
    return found;
}

} // namespace parlour::backgammon
