#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {
namespace {

/// The counts are points.
void argueForSpread(const Comparison& plays, Arguments& found)
{
    const auto size = [](const Points& points) { return static_cast<int>(points.size()); };
    const int last = plays.better.theirRearmost().number();
    const bool isStraggler =
        plays.better.theirs().stonesIn({zone::outfield.lowest + 1, 25}) == 1 && last < zone::outfield.lowest;
    const bool wantsOnlyHome =
        plays.better.lead() > 0 && plays.better.theirs().homePoints() == Point::homeSize;
    // Behind a full prime, or short of the edge of a long one, the stone will not be coming soon.
    const Points prime = plays.better.prime();
    const bool isHeld =
        prime.size() >= Die::faces || (prime.size() == 5 && prime.back().number() > last + 1 && last > 0);
    // With so many stones off, to hold the last one in is not enough.
    const bool isTooLate = plays.better.theirs().isNearlyOff();
    if (isStraggler && !wantsOnlyHome && !isHeld && !isTooLate &&
        plays.worse.theirRearmost().number() == last && plays.better.homePoints() >= 3) {
        const Zone way{std::max(last, Point::homeSize) + 1, zone::anchorage.lowest};
        const Points guards = plays.better.occupiedIn(way);
        const int otherGuards = size(plays.worse.occupiedIn(way));
        // A stone that stays further back aims at the way too.
        const Zone ahead{way.lowest, 24};
        const bool isMoreSpread = size(plays.better.occupiedIn(ahead)) > size(plays.worse.occupiedIn(ahead));
        if (size(guards) > std::max(1, otherGuards) && isMoreSpread)
            found.push_back({Motif::Guard, Idea::Contact, 0.045 * (size(guards) - otherGuards), guards,
                             size(guards), otherGuards});
    }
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
    // Nor does a side that has only to come home need another stone, except for a gammon.
    const bool isWonAnyway = plays.better.leadsAgainstAnAnchor() && plays.toll.better.win > 0.8F &&
                             plays.toll.greatest() == Toll::Kind::Wins;
    if (isHitMore || isWonAnyway || plays.better.theirs().blots().empty() ||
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
    const Points lone = plays.worse.loneIn(zone::back);
    const Points wall = plays.worse.theirs().prime();
    const bool isStuck = lone.empty() || (wall.size() >= 3 && lone.back() > wall.back().opposite());
    const bool hasAFreeSpare =
        plays.worse.stonesIn(zone::back) > 2 &&
        (them.heldIn({3, 9}).size() < 3 || (them.stones(Point(1)) >= 5 && them.prime().size() < 3));
    const bool hasToWait = isStuck && !hasAFreeSpare && plays.worse.homePoints() >= 3;
    const bool freesAStone = plays.better.stonesIn(zone::back) < plays.worse.stonesIn(zone::back) &&
                             plays.worse.rearmost() >= Point(20);
    // For a last stone, to get out is what counts.
    const bool isTheLast = plays.worse.stonesIn(zone::back) == 1 && wall.size() >= 3;
    if (hasToWait && freesAStone && !isTheLast && plays.toll.greatest() == Toll::Kind::Wins &&
        otherSpare <= 16 && spare - otherSpare >= 8)
        found.push_back({Motif::Timing, Idea::Timing, 0.17 - 0.005 * otherSpare,
                         plays.worse.heldIn(zone::home), spare, otherSpare});

    if (plays.better.shots() <= plays.worse.shots())
        return;
    // The count is the other side's stones in the mover's home or on the bar.
    const bool isBackGame = them.anchors().size() >= 2 && plays.better.lead() >= 70 && them.homePoints() <= 2;
    const bool invitesAHit = plays.better.blots().size() > plays.worse.blots().size() ||
                             plays.better.shots() >= plays.worse.shots() + 6;
    if (isBackGame && invitesAHit && plays.better.prime().size() >= 4 && plays.before.theirs().onBar() == 0)
        found.push_back(
            {Motif::BackGame, Idea::Timing, 0.2, plays.better.blots(), them.stonesIn(zone::back)});

    Points prey = them.loneIn(zone::home);
    std::ranges::transform(prey, prey.begin(), &Point::opposite);
    if (them.borneOff() >= 5 && them.homePoints() <= 2 && !prey.empty() &&
        !without(plays.better.loneIn(zone::home), plays.worse.loneIn(zone::home)).empty() &&
        plays.better.heldIn({1, 8}).size() >= 4)
        found.push_back({Motif::Bait, Idea::Contact, 0.3, prey});
}

/// For a last stone or pair that waits for a shot.
void argueForASpareSix(const Comparison& plays, Arguments& found)
{
    const Point last = plays.worse.rearmost();
    const Zone outside{Point::homeSize + 1, last.number() - 1};
    if (!Zone{zone::back.lowest, 24}.has(last) || plays.worse.stones(last) > 2 ||
        plays.better.stones(last) != plays.worse.stones(last) || plays.better.lead() > -10 ||
        plays.better.theirs().stonesIn(zone::back) > 0)
        return;
    const bool canRun = !plays.worse.theirs().holds(Point(last.number() - Die::faces).opposite());
    if (canRun && plays.worse.stonesIn(outside) == 0 && plays.better.stonesIn(outside) > 0)
        found.push_back({Motif::SaveASix, Idea::Timing, 0.08, {last}});
}

void argueAgainstHitting(const Comparison& plays, Arguments& found)
{
    const Shape them = plays.better.theirs();
    if (them.onBar() > 0 || plays.worse.theirs().onBar() == 0 || plays.toll.greatest() != Toll::Kind::Wins)
        return;
    Points hit = without(them.loneIn({1, 24}), plays.worse.theirs().loneIn({1, 24}));
    std::ranges::transform(hit, hit.begin(), &Point::opposite);

    // The count is the other side's stones in the mover's home.
    const int back = them.stonesIn(zone::back);
    const int lead = plays.better.lead();
    if (them.anchors().size() >= 2 && them.anchors().front() >= Point(22) && lead >= 55 &&
        them.stonesIn(zone::deep) < 4 && plays.worse.theirs().stonesIn(zone::back) > back)
        found.push_back({Motif::NoHit, Idea::Timing, 0.22, hit, back});
    // The count is the mover's home points.
    if (plays.better.heldIn(zone::back).size() >= 2 && lead <= -45 && plays.worse.homePoints() <= 3 &&
        plays.worse.prime().size() <= 3 && them.stonesIn(zone::back) <= 2)
        found.push_back({Motif::NotYet, Idea::Timing, 0.15, hit, plays.worse.homePoints()});
    // The count is the lead.
    if (back == 1 && lead >= 15 && plays.before.rearmost() <= Point(9) && plays.worse.blots().empty())
        found.push_back({Motif::LetPass, Idea::Contact, 0.1, hit, lead});
}

/// For a side that trails, against one that has left its home.
void argueForTheMidpoint(const Comparison& plays, Arguments& found)
{
    constexpr Point midpoint(13);
    const Point last = plays.better.theirRearmost();
    const bool isGivenUp =
        plays.before.holds(midpoint) && plays.better.holds(midpoint) && plays.worse.stonesIn({11, 17}) == 0;
    if (isGivenUp && plays.better.lead() < 0 && Zone{5, 9}.has(last) &&
        plays.better.theirs().holds(last.opposite()))
        found.push_back({Motif::HoldMidpoint, Idea::Contact, 0.13, {midpoint}});
}

/// Against an anchor whose side has next to nothing else to move.
void argueForOutwaiting(const Comparison& plays, Arguments& found)
{
    const Shape them = plays.better.theirs();
    const Point last = plays.better.theirRearmost();
    if (!them.holds(last.opposite()) || them.onBar() > 0 || them.homePoints() < 4 || them.sparePips() > 14 ||
        them.stonesIn({10, 17}) > 1)
        return;
    // It is the large numbers that have to be blocked.
    const Zone inFront{std::max(7, last.number() + 4), last.number() + Die::faces};
    const Points kept = without(plays.better.heldIn(inFront), plays.worse.heldIn(inFront));
    // A play that gives up a point further out is clearing, and not waiting.
    if (!kept.empty() && plays.before.holds(kept.front()) &&
        without(plays.worse.heldIn({kept.front().number(), inFront.highest}), plays.better.heldIn(inFront))
            .empty())
        found.push_back({Motif::Outwait, Idea::Timing, 0.08, {kept.front()}});
}

/// For a point that is given up to let the other side out. The count is the die that does so.
void argueForATrap(const Comparison& plays, Arguments& found)
{
    const Shape them = plays.better.theirs();
    if (them.anchors().size() != 1 || them.onBar() > plays.before.theirs().onBar() ||
        plays.better.heldIn(zone::front).size() < 4 ||
        plays.toll.better.gammon < plays.toll.worse.gammon + 0.02F || them.homePoints() >= 5)
        return;
    const Point anchor = them.anchors().front();
    for (const Point point :
         without(plays.worse.heldIn(zone::blockade), plays.better.heldIn(zone::blockade))) {
        const int die = point.number() - anchor.opposite().number();
        if (plays.before.holds(point) && die > 0 && die <= Die::faces &&
            them.stonesIn({die + 1, 24}) == them.stones(anchor))
            found.push_back({Motif::Trap, Idea::Gammon, 0.15, {point}, die});
    }
}

} // namespace

Arguments waitingArguments(const Comparison& plays)
{
    Arguments found;
    if (!plays.better.hasContact())
        return found;
    argueForSpread(plays, found);
    argueForAim(plays, found);
    argueForTiming(plays, found);
    argueForTheMidpoint(plays, found);
    argueForOutwaiting(plays, found);
    argueForASpareSix(plays, found);
    argueAgainstHitting(plays, found);
    argueForATrap(plays, found);
    return found;
}

} // namespace parlour::backgammon
