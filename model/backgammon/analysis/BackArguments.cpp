#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// The counts are stones in the other side's home or on the bar, unless said otherwise.
void argueForRunning(const Comparison& plays, Arguments& found)
{
    const Shape them = plays.better.theirs();
    const Points left = without(plays.worse.anchors(), plays.better.anchors());
    const bool runsFromAnchor =
        !left.empty() && left.back() <= Point(22) && plays.better.anchors().empty() &&
        plays.before.holds(left.back()) &&
        plays.better.stonesIn({left.back().number(), 25}) < plays.worse.stonesIn({left.back().number(), 25});
    if (runsFromAnchor) {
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
    if (std::ranges::all_of(from, [&](Point point) { return plays.better.holds(point); })) {
        found.push_back({Motif::FreeSpare, Idea::Timing, worth, from});
        return;
    }
    // A run that wins gammons, or leaves no danger behind, is no flight.
    if (plays.toll.greatest() == Toll::Kind::Gammons || !plays.worse.isThreatenedOn(from.front()))
        return;
    if (back == 0)
        found.push_back({Motif::EscapeLast, Idea::Escape, worth + 0.06, from, back, otherBack});
    else if (lead >= 10) // The count is the lead.
        found.push_back({Motif::RunAhead, Idea::Escape, worth + 0.02, from, lead});
    else
        found.push_back({Motif::Escape, Idea::Escape, worth, from, back, otherBack});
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
        if (inTheirHome.has(edge) && std::ranges::count(reached, edge) > 0)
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
    std::erase_if(left, [&](Point point) { return better.stones(point) >= plays.worse.stones(point); });
    const bool hasFewerToPass = better.stonesIn(behind) < plays.worse.stonesIn(behind) ||
                                better.stonesIn(zone::back) < plays.worse.stonesIn(zone::back);
    if (hasFewerToPass && better.isThreatenedOn(left.front()) && plays.toll.greatest() == Toll::Kind::Wins)
        found.push_back({Motif::FreeTurn, Idea::Escape, 0.06, left, better.homePoints()});
}

/// The count is by how many pips the mover leads, or trails.
void argueAboutContact(const Comparison& plays, Arguments& found)
{
    const int lead = plays.better.lead();
    if (!plays.better.hasContact()) {
        if (lead >= 2 && plays.toll.better.win > 0.5F)
            found.push_back({Motif::Disengage, Idea::Contact, 0.25, {plays.before.rearmost()}, lead});
        else if (std::abs(lead) <= plays.better.pips() / 10 &&
                 plays.toll.better.win > 0.25F) // The counts are each side's pips.
            found.push_back({Motif::RunForTheRace,
                             Idea::Race,
                             0.15,
                             {plays.before.rearmost()},
                             plays.better.pips(),
                             plays.better.theirs().pips()});
        return;
    }
    const Point rear = plays.better.rearmost();
    const Point otherRear = plays.worse.rearmost();
    // A step within the other side's home gives up nothing, unless it passes a stone.
    const bool isPassing =
        otherRear < rear &&
        plays.better.theirs().stonesIn({rear.opposite().number(), otherRear.opposite().number()}) > 0;
    const bool staysLonger =
        rear.isOnBoard() && otherRear < rear &&
        (isPassing || plays.worse.stonesIn(zone::back) < plays.better.stonesIn(zone::back) ||
         !zone::back.has(otherRear));
    // With stones of its own at the back, the other side is not yet coming home.
    const bool isComingHome = plays.better.theirs().stonesIn(zone::back) == 0;
    if (isComingHome && lead <= -10 && plays.before.holds(rear) && plays.better.holds(rear) &&
        plays.worse.stones(rear) == 1)
        found.push_back({Motif::HoldOut, Idea::Contact, 0.14, {rear}, -lead});
    const Points posts = plays.better.occupiedIn({zone::back.lowest, 24});
    const bool isSplit = posts.size() == 2 && plays.worse.occupiedIn(zone::back).size() == 1 &&
                         plays.better.stonesIn(zone::back) == plays.worse.stonesIn(zone::back);
    if (isComingHome && isSplit && lead < Die::faces && plays.better.theirRearmost() >= Point(12))
        found.push_back({Motif::SplitForShots, Idea::Split, 0.1, posts});
    const int nearest = rear.opposite().number() + 1;
    const bool hasAim = plays.better.theirs().stonesIn({nearest, std::min(24, nearest + 2 * Die::faces)}) > 0;
    const Points kept = without(posts, plays.worse.occupiedIn(zone::back));
    const bool keepsAPost = !staysLonger && kept.size() == 1 && plays.before.stones(kept.front()) > 0 &&
                            plays.better.stonesIn(zone::back) > plays.worse.stonesIn(zone::back);
    if (isComingHome && keepsAPost && lead <= -20 && plays.better.theirRearmost() < kept.front() &&
        plays.toll.greatest() == Toll::Kind::Wins)
        found.push_back({Motif::Stay, Idea::Contact, 0.09, kept, -lead});
    // Here the count is the other side's home points.
    const int board = plays.better.theirs().homePoints();
    if (staysLonger && isComingHome && hasAim && lead > -2 && lead <= Die::faces && board <= 2)
        found.push_back({Motif::Linger, Idea::Contact, 0.11, {rear}, board});
    if (!staysLonger || lead > -2 || (!hasAim && plays.worse.hasContact()))
        return;
    if (!plays.worse.hasContact())
        found.push_back({Motif::Stay, Idea::Contact, 0.3, {rear}, -lead});
    else if (isComingHome || lead <= -20)
        found.push_back({Motif::Stay, Idea::Contact, isComingHome ? 0.11 : 0.04, {rear}, -lead});
}

} // namespace

Arguments backArguments(const Comparison& plays)
{
    Arguments found;
    if (plays.better.hasContact()) {
        argueForRunning(plays, found);
        argueForMovingUp(plays, found);
        argueAgainstRunning(plays, found);
        argueForComingRound(plays, found);
        argueForTheFreeTurn(plays, found);
    }
    argueAboutContact(plays, found);
    return found;
}

} // namespace parlour::backgammon
