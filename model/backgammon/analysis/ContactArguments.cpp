#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// The count is by how many pips the mover leads.
void argueForLeaving(const Comparison& plays, Arguments& found)
{
    const int lead = plays.better.lead();
    if (lead >= 2 && plays.toll.better.win > 0.5F)
        found.push_back({Motif::Disengage, Idea::Contact, 0.25, {plays.before.rearmost()}, lead});
    else if (std::abs(lead) <= plays.better.pips() / 10 &&
             plays.toll.better.win > 0.2F) // The counts are each side's pips.
        found.push_back({Motif::RunForTheRace,
                         Idea::Race,
                         0.15,
                         {plays.before.rearmost()},
                         plays.better.pips(),
                         plays.better.theirs().pips()});
}

/// The count is by how many pips the mover trails.
void argueForStaying(const Comparison& plays, Arguments& found)
{
    const int lead = plays.better.lead();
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
    const bool isOnlySplit =
        zone::back.has(rear) && plays.worse.stonesIn(zone::back) == plays.better.stonesIn(zone::back);
    if (isComingHome && lead <= -10 && plays.before.holds(rear) && plays.better.holds(rear) &&
        plays.worse.stones(rear) == 1 && !isOnlySplit)
        found.push_back({Motif::HoldOut, Idea::Contact, 0.14, {rear}, -lead});
    const Points posts = plays.better.occupiedIn({zone::back.lowest, 24});
    const bool isSplit = posts.size() == 2 && plays.worse.occupiedIn(zone::back).size() == 1 &&
                         plays.better.stonesIn(zone::back) == plays.worse.stonesIn(zone::back);
    if (isComingHome && isSplit && lead < Die::faces && plays.better.theirRearmost() >= Point(12) &&
        plays.better.theirRearmost() < posts.back())
        found.push_back({Motif::SplitForShots, Idea::Split, 0.1, posts});
    const int nearest = rear.opposite().number() + 1;
    const bool hasAim = plays.better.theirs().stonesIn({nearest, std::min(24, nearest + 2 * Die::faces)}) > 0;
    const Points kept = without(posts, plays.worse.occupiedIn(zone::back));
    const bool keepsAPost = !staysLonger && kept.size() == 1 && plays.before.stones(kept.front()) > 0 &&
                            plays.better.stonesIn(zone::back) > plays.worse.stonesIn(zone::back);
    if (isComingHome && keepsAPost && lead <= -8 && plays.better.theirRearmost() < kept.front() &&
        plays.toll.greatest() == Toll::Kind::Wins)
        found.push_back({Motif::Stay, Idea::Contact, 0.09, kept, -lead});
    // Here the count is the other side's home points.
    const int board = plays.better.theirs().homePoints();
    if (staysLonger && isComingHome && hasAim && lead > -2 && lead <= Die::faces && board <= 2)
        found.push_back({Motif::Linger, Idea::Contact, 0.11, {rear}, board});
    // In a close race, a step within the other side's home that costs no games gives up no shot worth having.
    const bool isMereStep = isOnlySplit && lead > -10 && plays.toll.greatest() != Toll::Kind::Wins;
    if (!staysLonger || isMereStep || lead > -2 || (!hasAim && plays.worse.hasContact()))
        return;
    const bool keepsTheAnchor = plays.better.holds(rear) && plays.worse.stonesIn(zone::anchorage) == 0;
    if (!plays.worse.hasContact())
        found.push_back({Motif::Stay, Idea::Contact, 0.3, {rear}, -lead});
    else if (isComingHome ||
             (lead <= -20 && plays.worse.stonesIn(zone::back) < plays.better.stonesIn(zone::back)))
        found.push_back(
            {Motif::Stay, Idea::Contact, isComingHome || keepsTheAnchor ? 0.11 : 0.04, {rear}, -lead});
}

} // namespace

Arguments contactArguments(const Comparison& plays)
{
    Arguments found;
    // A clear favourite, against stones that have yet to get out, does not depend on a shot, whatever the
    // race.
    const bool isWinning = plays.better.theirs().stonesIn(zone::back) > 0 && plays.toll.better.win > 0.65F;
    if (!plays.better.hasContact())
        argueForLeaving(plays, found);
    else if (!isWinning)
        argueForStaying(plays, found);
    return found;
}

} // namespace parlour::backgammon
