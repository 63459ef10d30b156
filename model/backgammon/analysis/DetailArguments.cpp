#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// Where the two plays leave different numbers of stones, furthest from home first.
Points differencesOf(const Comparison& plays)
{
    Points points = Zone{1, 24}.points();
    std::erase_if(points,
                  [&](Point point) { return plays.better.stones(point) == plays.worse.stones(point); });
    return points;
}

/// For a stone that the worse play takes past some of the other side's. The count is those.
void argueForTheWatch(const Comparison& plays, const Points& differences, Arguments& found)
{
    const Point post = differences.front();
    const auto landing = std::ranges::find_if(
        differences, [&](Point point) { return plays.worse.stones(point) > plays.better.stones(point); });
    if (plays.worse.stonesIn({post.number(), post.number() + 3}) > 0 || landing == differences.end() ||
        plays.better.onBar() != plays.worse.onBar())
        return;
    const Shape them = plays.better.theirs();
    const Zone passed{post.opposite().number(), landing->opposite().number()};
    const bool hasPrey = !them.loneIn(passed).empty();
    const bool wantsAShot = plays.better.lead() < 4 || plays.toll.greatest() == Toll::Kind::Gammons;
    // A play that leaves fewer blots may well be made for that.
    if (plays.worse.blots().size() > plays.better.blots().size())
        return;
    if (const int stones = them.stonesIn(passed);
        stones > 0 && stones <= 3 && (hasPrey || (wantsAShot && them.onBar() == 0 && !zone::back.has(post))))
        found.push_back({Motif::Watch, Idea::Contact, 0, {post}, stones});
}

/// For a third back stone that leaves, while two stay on a good anchor.
void argueForTheThirdStone(const Comparison& plays, Arguments& found)
{
    const Points anchors = plays.worse.anchors();
    const int back = plays.worse.stonesIn(zone::inReach);
    if (anchors.size() == 1 && anchors.front() <= Point(22) && plays.better.anchors() == anchors &&
        back == 3 && plays.before.stonesIn(zone::inReach) == back &&
        plays.better.stonesIn(zone::inReach) == 2 &&
        plays.better.stonesIn(zone::back) < plays.worse.stonesIn(zone::back))
        found.push_back({Motif::FreeSpare, Idea::Timing, 0, anchors});
}

void argueAgainstDepth(const Comparison& plays, const Points& differences, Arguments& found)
{
    const Point lowest = differences.back();
    // From where the better play keeps it, the stone could still make or hold a point.
    const bool hasWork = std::ranges::none_of(differences, [&](Point point) {
        const bool isLow =
            point <= Point(3) || (point == Point(4) && plays.better.heldIn({2, 3}).size() == 2);
        return isLow && plays.better.stones(point) > plays.worse.stones(point);
    });
    const int stones = plays.worse.stones(lowest);
    const bool isIdle = lowest == Point(1) || (lowest <= Point(3) && stones > 2);
    // A side that bears in past an anchor places its spares for safety.
    const bool isBearingIn = plays.before.rearmost() <= Point(9) && plays.better.leadsAgainstAnAnchor();
    if (hasWork && isIdle && !isBearingIn &&
        stones > std::max(plays.better.stones(lowest), plays.before.stones(lowest)) &&
        plays.worse.homePoints() <= plays.better.homePoints() && plays.better.crossovers() > 0 &&
        !plays.doesWorseBreakAPoint())
        found.push_back({Motif::Deep, Idea::Buried, 0, {lowest}});
}

void argueForAStart(const Comparison& plays, Arguments& found)
{
    const Points started =
        without(without(plays.better.loneIn(zone::home), plays.worse.occupiedIn(zone::home)),
                plays.before.occupiedIn(zone::home));
    const Points others = without(plays.worse.occupiedIn(zone::home), plays.better.occupiedIn(zone::home));
    if (started.empty() || !others.empty() || started.front() == Point(1) ||
        plays.better.homePoints() < plays.worse.homePoints() || plays.better.crossovers() == 0)
        return;
    // A side that is nearly home fills its points for the bear-off.
    if (started.front() < plays.better.theirRearmost() &&
        (started.front() >= Point(3) || plays.worse.stones(Point(1)) > plays.better.stones(Point(1))) &&
        plays.better.theirs().borneOff() == 0 &&
        (plays.before.rearmost() > Point(9) || plays.better.lead() < 0))
        found.push_back({Motif::StartPoint, Idea::Board, 0, {started.front()}});
}

} // namespace

Arguments detailArguments(const Comparison& plays)
{
    Arguments found;
    const Points differences = differencesOf(plays);
    if (differences.empty() || !plays.better.hasContact() ||
        plays.better.theirs().pips() != plays.worse.theirs().pips())
        return found;
    argueForTheWatch(plays, differences, found);
    argueForTheThirdStone(plays, found);
    argueAgainstDepth(plays, differences, found);
    argueForAStart(plays, found);
    return found;
}

} // namespace parlour::backgammon
