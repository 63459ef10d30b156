#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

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
    const bool isPressed = plays.worse.sparePips() <= 24 && plays.worse.heldIn({3, 9}).size() >= 3 &&
                           better.theirs().heldIn({3, 9}).size() >= 3 && better.theirs().crossovers() > 0 &&
                           plays.worse.throwsThatFreeAStone() < 27;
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
    const bool doesWorseRun = plays.better.lead() < 0 &&
                              plays.better.theirs().pips() == plays.before.theirs().pips() &&
                              plays.worse.stonesIn(zone::inReach) < plays.better.stonesIn(zone::inReach);
    const bool hasMovedUp = std::ranges::any_of(reached, [&](Point point) {
        const Zone behind{point.number() + 1, 25};
        return plays.better.stonesIn(behind) < (doesWorseRun ? plays.before : plays.worse).stonesIn(behind);
    });
    if (!hasMovedUp)
        return;

    // The count is the length of the prime.
    const Points prime = plays.better.theirs().prime();
    const auto length = static_cast<int>(prime.size());
    if (length >= 3 && length < Die::faces) {
        const Point edge(prime.back().opposite().number() + 1);
        // Two stones that step up have an anchor in mind, sooner than a leap over three points.
        const bool isForTheLeap =
            length > 3 || (plays.better.stonesIn(zone::back) == 1 && plays.worse.stonesIn(zone::back) == 1);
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

    // Against a side that is home, is closed out or has a full prime, no point is left to reach for.
    const bool isClosedOut = plays.better.homePoints() == Point::homeSize && plays.better.shutsOut();
    if (plays.better.theirs().borneOff() > 0 || plays.better.theirs().crossovers() == 0 || isClosedOut ||
        length >= Die::faces)
        return;
    const Points anchors = plays.worse.anchors();
    // Beside a good anchor there is no other to reach for, but stones behind it still have to come up.
    if (!anchors.empty() && anchors.back() <= Point(21) && plays.better.lead() > -40 && anchors.size() == 1)
        return;
    // Nor does a side that has two, one of them high, reach for a third.
    if (anchors.size() >= 2 && anchors.back() <= Point(22))
        return;
    // Nor does one that is well ahead, and turns an anchor down.
    if (plays.better.lead() >= 20 && !without(anchors, plays.before.anchors()).empty())
        return;
    const Points spread = plays.better.occupiedIn(zone::anchorage);
    const Zone further{zone::anchorage.lowest, std::max(21, reached.back().number()) - 1};
    const bool doesWorseStepFurther =
        plays.worse.stonesIn(further) >
        std::max(plays.before.stonesIn(further), plays.better.stonesIn(further));
    // Stones that were apart already are not split, just because the worse play runs one of them.
    const bool wereApart = spread.size() <= plays.before.occupiedIn(zone::inReach).size() &&
                           (plays.before.onBar() == 0 || plays.worse.occupiedIn(zone::anchorage).size() >= 2);
    if (plays.worse.stonesIn(zone::anchorage) < plays.better.stonesIn(zone::anchorage) && wereApart &&
        reached.back() > Point(20))
        return;
    if (spread.size() > plays.worse.occupiedIn(zone::anchorage).size() && spread.size() >= 2)
        found.push_back({Motif::Split, Idea::Split, 0.07, spread});
    else if (reached.back() <= Point(22) && reached.back() != Point(19) &&
             plays.better.stones(reached.back()) == 1 && !doesWorseStepFurther &&
             plays.better.stonesIn(zone::inReach) >= 2)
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
        !movesAnother || plays.better.theirs().pips() != plays.worse.theirs().pips())
        return;
    const bool isHardest = std::ranges::none_of(
        plays.before.occupiedIn({zone::back.lowest, left.number() - 1}), [&](Point point) {
            return plays.worse.stones(point) < plays.before.stones(point) &&
                   blockedAt(point) > blockedAt(left);
        });
    const bool isEasier =
        !zone::back.has(rear) || blockedAt(rear) < blockedAt(left) || plays.before.stones(rear) > 0;
    if (isHardest && isEasier && (blockedAt(left) >= 3 || (blockedAt(left) == 2 && plays.better.shutsOut())))
        found.push_back({Motif::HardestFirst, Idea::Escape, 0.06, {left}, 0, blockedAt(left)});
}

/// For a lone stone behind the mover's own anchor.
void argueForTheStraggler(const Comparison& plays, Arguments& found)
{
    const Points anchors = plays.before.anchors();
    if (anchors.empty() || plays.better.anchors() != anchors || plays.worse.anchors() != anchors)
        return;
    const Zone behind{anchors.front().number() + 1, 24};
    if (plays.better.stonesIn(behind) >= plays.worse.stonesIn(behind) || !plays.better.loneIn(behind).empty())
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

} // namespace

// For back stones that move within the other side's home.
Arguments backArguments(const Comparison& plays)
{
    Arguments found;
    if (!plays.better.hasContact())
        return found;
    argueForMovingUp(plays, found);
    if (const auto spare = circulation(plays))
        found.push_back(*spare);
    argueForAWayOut(plays, found);
    argueForTheHardest(plays, found);
    argueForTheStraggler(plays, found);
    return found;
}

} // namespace parlour::backgammon
