#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// What it is usually worth to hold `point`, in front.
double worthOfHolding(Point point)
{
    constexpr std::array worths{0.0, 0.025, 0.04, 0.07, 0.11, 0.14, 0.14, 0.09, 0.07, 0.055, 0.045, 0.035};
    return worths.at(point.number());
}

double worthOfHolding(const Points& points)
{
    double sum = 0;
    for (const Point point : points)
        sum += worthOfHolding(point);
    return sum;
}

/// A side that has only to get by an anchor wants safety, and blocks nothing on purpose.
bool isBearingIn(const Comparison& plays)
{
    return std::max(plays.better.rearmost(), plays.worse.rearmost()) <= Point(9) &&
           plays.better.leadsAgainstAnAnchor();
}

/// Nor does a side that leads against one good anchor: its points are places to land.
bool isComingHome(const Comparison& plays)
{
    const Shape them = plays.better.theirs();
    const bool isOnItsWay = plays.better.lead() >= 20
                                ? plays.better.rearmost() < Point(zone::anchorage.lowest)
                                : plays.before.rearmost() <= Point(13) && plays.better.lead() > -5;
    return isOnItsWay && them.holds(them.rearmost()) && Zone{zone::anchorage.lowest, 21}.has(them.rearmost());
}

/// The count is by how many pips the mover trails.
void argueForTwoAnchors(const Comparison& plays, Arguments& found)
{
    const Points anchors = plays.better.anchors();
    const Points others = plays.worse.anchors();
    const int behind = -plays.better.lead();
    // A side with a prime of its own to finish does not wait for a shot.
    const bool isPriming = plays.better.theirs().stonesIn(zone::back) > 0 && behind < 45 &&
                           plays.better.heldIn({3, 9}).size() >= 5;
    if (anchors.size() < 2 || others.empty() || isPriming)
        return;
    const bool isContaining =
        plays.better.theirs().stonesIn(zone::back) >= (plays.better.prime().size() >= 4 ? 1 : 3);
    const auto areSideBySide = [](const Points& two) { return two[0].number() == two[1].number() + 1; };
    // Two with one point between them are as good, if they lie deeper.
    const bool areNearAndDeeper =
        others.front().number() - others.back().number() == 2 && others.front() > anchors.front();
    if (others.size() == 1 && behind >= (zone::back.has(anchors[1]) ? 30 : 50) &&
        plays.toll.better.win < (isContaining ? 0.5F : 0.7F) && plays.better.theirs().onBar() == 0)
        found.push_back({Motif::SecondAnchor, Idea::Anchor, 0.16, anchors, behind});
    else if (anchors.size() == 2 && others.size() == 2 && areSideBySide(anchors) && !areSideBySide(others) &&
             !areNearAndDeeper && plays.toll.better.win < 0.6F)
        found.push_back({Motif::CloseAnchors, Idea::Anchor, 0.12, anchors});
}

void argueForAnchor(const Comparison& plays, Arguments& found)
{
    const Points own = without(plays.better.anchors(), plays.worse.anchors());
    const Points others = plays.worse.anchors();
    if (own.empty())
        return;
    argueForTwoAnchors(plays, found);
    // Where it is one of two, that says more than how far up it is.
    if (std::ranges::count(found, Motif::SecondAnchor, &Argument::motif) > 0 &&
        (!plays.before.holds(own.back()) || plays.better.lead() <= -50) &&
        plays.better.theirs().stonesIn(zone::back) == 0)
        return;
    // An anchor is no shelter once the attackers have gone by.
    if (plays.better.theirs().rearmost() <= Point(Point::homeSize))
        return;
    // Nor does it shelter from a few stones, or from a side that can hardly come in.
    const bool savesGammons = plays.toll.worse.gammonLoss - plays.toll.better.gammonLoss >= 0.03F;
    const bool isAStepUp = !others.empty() && own.back() <= Point(21) && !plays.before.holds(own.back());
    if (!plays.better.isThreatenedOn(own.back()) || (plays.better.shutsOut() && !isAStepUp && !savesGammons))
        return;

    const Point anchor = own.back();
    // The last point is worth holding only against an attack.
    const int board = plays.better.theirs().homePoints();
    const bool isFeared = board >= 2 && plays.better.theirs().stonesIn({1, 3}) < 9;
    if (anchor == Point(24) && others.empty() &&
        (!isFeared || plays.evidence.quietCost() > plays.evidence.cost() / 2))
        return;
    // What is left of a board that is being borne off attacks nobody.
    if (plays.better.theirs().borneOff() > 0 && board < 4)
        return;
    const bool isAdvanced = anchor <= Point(22);
    const bool isKept = plays.before.holds(anchor);
    const double forGammons = plays.toll.greatest() == Toll::Kind::GammonLosses ? 1.5 : 1;
    // A pair that leaves for the outfield falls back on no other anchor.
    const bool movesOnTogether =
        isKept && !without(plays.worse.heldIn(zone::outfield), plays.before.heldIn(zone::outfield)).empty() &&
        plays.worse.stones(anchor) == 0;
    // A play that has got all its back stones out needs none.
    const bool isStranding = isKept && anchor <= Point(21) &&
                             others == Points{Point(zone::anchorage.lowest)} &&
                             !plays.worse.loneIn(zone::back).empty();
    if ((others.empty() && plays.worse.stonesIn(zone::inReach) > 0) || isStranding) {
        const double worth = (isAdvanced ? 0.14 : 0.01) + 0.015 * board;
        found.push_back(
            {isKept ? Motif::KeepAnchor : Motif::MakeAnchor, Idea::Anchor, worth * forGammons, {anchor}});
    } else if (!others.empty() && anchor < others.back() && isAdvanced && !movesOnTogether &&
               (others.back() >= Point(21) ||
                (!isKept && anchor == Point(18) && plays.better.lead() >= 20))) {
        // The count is the point of the other play's anchor.
        found.push_back({isKept ? Motif::KeepFrontAnchor : Motif::AdvanceAnchor,
                         Idea::Anchor,
                         isKept || (anchor <= Point(21) && others.back() > Point(21)) ? 0.17 : 0.11,
                         {anchor},
                         0,
                         others.back().number()});
    }
}

/// A point behind the other side's last stone holds nothing in, and a side that has come round hits no more.
bool isIdleAtHome(const Comparison& plays, Point point)
{
    const Shape& better = plays.better;
    const Point last = better.theirRearmost();
    if (point >= last)
        return false;
    // With only the midpoints left to pass each other, a side that leads will hardly get a shot. Nor will any
    // with only a step left.
    const bool isAllButPast = better.rearmost().number() - last.number() <= 2 && last > Point(8);
    if (better.rearmost() <= Point(13) &&
        (isAllButPast || (last >= Point(zone::blockade.highest) && better.lead() >= 8)))
        return true;
    // While each side waits for the other to break, either may get the shot.
    if (plays.before.holds(point))
        return isComingHome(plays) && better.lead() > (zone::home.has(last) ? 0 : 20);
    return (isComingHome(plays) && better.lead() > 0 && better.homePoints() < 5) ||
           (zone::home.has(last) && better.rearmost() <= Point(13) && better.lead() > -8);
}

/// The counts are home points.
void argueForBoard(const Comparison& plays, Arguments& found)
{
    const Points own = without(plays.better.heldIn(zone::home), plays.worse.heldIn(zone::home));
    const Points others = without(plays.worse.heldIn(zone::home), plays.better.heldIn(zone::home));
    const int count = plays.better.homePoints();
    const int otherCount = plays.worse.homePoints();
    // What is left of a board that has crashed, or is being borne off, keeps nobody out.
    const bool isRemnant = (count <= 2 && plays.before.borneOff() > 0) ||
                           plays.before.stonesIn(zone::deep) >= (count <= 2 ? 8 : 11);
    const bool areBothBearingOff = plays.before.borneOff() >= 5 && plays.before.theirs().borneOff() > 0;
    if (isRemnant || areBothBearingOff || (!own.empty() && isIdleAtHome(plays, own.front())))
        return;
    if (count > otherCount) {
        const double forTheBar = plays.worse.theirs().onBar() > 0 ? 0.06 : 0;
        const Point best = own.front();
        const double forTheBlot = plays.worse.stones(best) == 1 ? 0.015 : 0;
        const double worth =
            worthOfHolding(own) - worthOfHolding(others) + forTheBar + forTheBlot + 0.015 * otherCount;
        Motif motif = Motif::MakeHomePoint;
        if (plays.before.holds(best))
            motif = Motif::KeepHomePoint;
        else if (plays.better.theirs().onBar() > 0)
            motif = Motif::CloseBoard;
        else if (best > plays.better.theirRearmost())
            motif = Motif::MakeHomeBlock;
        // A deep point that holds nothing in is mostly where the stones go while the real work is elsewhere.
        const bool isByTheWay = motif == Motif::MakeHomePoint && zone::deep.has(best) && count <= 3;
        const bool sparesABlock =
            motif == Motif::MakeHomePoint && zone::deep.has(best) &&
            plays.worse.heldIn(zone::blockade).size() < plays.better.heldIn(zone::blockade).size() &&
            plays.before.heldIn(zone::blockade).size() > plays.better.heldIn(zone::blockade).size();
        if (!sparesABlock && (!isByTheWay || plays.toll.greatest() != Toll::Kind::GammonLosses))
            found.push_back({motif, Idea::Board, isByTheWay ? worth / 2 : worth, {best}, count, otherCount});
    } else if (count == otherCount && !own.empty() && plays.before.rearmost() > Point(8) &&
               own.front() > others.front()) {
        // The count is the other play's point.
        const double worth = 0.03 + worthOfHolding(own) - worthOfHolding(others);
        found.push_back({plays.before.holds(own.front()) ? Motif::KeepBetterPoint : Motif::BetterPoint,
                         Idea::Board,
                         worth,
                         {own.front()},
                         0,
                         others.front().number()});
    } else if (own == Points{Point(5)} && !plays.before.holds(own.front()) && otherCount == count + 1 &&
               zone::deep.has(others.back()) && others.front() < own.front() && count <= 3) {
        found.push_back({Motif::BetterPoint, Idea::Board, 0.06, own, 0, others.back().number()});
    }

    // The counts are lone stones at home, which matter if a hit is near.
    const Points loose = plays.worse.loneIn(zone::home);
    const int fewer = static_cast<int>(plays.better.loneIn(zone::home).size());
    const auto leavesAShot = [](const Retort& retort) { return retort.after().shots() >= 2; };
    const bool isWaiting = plays.better.lead() < 0 || plays.better.stonesIn(zone::inReach) > 0;
    if (std::ssize(loose) > fewer && count >= otherCount && isWaiting &&
        loose.front() < plays.worse.theirRearmost() && plays.evidence.worse.throwsWhere(leavesAShot) >= 6) {
        const auto more = static_cast<int>(loose.size());
        found.push_back({Motif::TidyBoard, Idea::Board, 0.022 * (more - fewer), loose, fewer, more});
    }
}

/// None unless the better play has stones on more home points, and holds as many. The counts are points.
std::optional<Argument> startOfBoard(const Comparison& plays, double strength)
{
    const Points started = plays.better.occupiedIn(zone::home);
    const Points otherStarted = plays.worse.occupiedIn(zone::home);
    const Points fresh = without(without(started, otherStarted), plays.before.occupiedIn(zone::home));
    // A deep point is no place to begin a board.
    const bool isTooSoon =
        !fresh.empty() && zone::deep.has(fresh.front()) &&
        (plays.better.homePoints() < 3 || plays.better.stonesIn({14, 25}) > plays.worse.stonesIn({14, 25}));
    if (fresh.empty() || isTooSoon || started.size() <= otherStarted.size() ||
        plays.better.homePoints() < plays.worse.homePoints())
        return std::nullopt;
    return Argument{Motif::StartBoard,
                    Idea::Board,
                    strength,
                    fresh,
                    static_cast<int>(started.size()),
                    static_cast<int>(otherStarted.size())};
}

/// For a side on an anchor, whose home points lie behind the other side's last stone.
void argueForFreeSlots(const Comparison& plays, Arguments& found)
{
    const Point last = plays.better.theirRearmost();
    const bool isWaiting = plays.better.stonesIn(zone::anchorage) >= 2 && plays.better.lead() <= 8;
    if (!isWaiting || last > Point(zone::blockade.highest))
        return;
    const auto start = startOfBoard(plays, 0.035);
    if (start && start->points.front() < last && start->points.back() >= Point(2))
        found.push_back(*start);
}

/// For a side that waits for a shot, while nothing can hit in front. The counts are points.
void argueForReadiness(const Comparison& plays, Arguments& found)
{
    // With hardly any contact left, only a side that is well behind waits.
    const int mostLead = plays.better.rearmost() <= Point(13) ? -8 : 0;
    const Point last = plays.better.theirRearmost();
    if (last <= Point(8) || plays.better.lead() > mostLead)
        return;
    if (const auto start = startOfBoard(plays, 0.04);
        start && start->points.front() >= Point(2) && last > Point(zone::blockade.highest))
        found.push_back(*start);
    const Points row = plays.better.longestRowBeyond(Point::off());
    const auto length = static_cast<int>(row.size());
    const auto otherLength = static_cast<int>(plays.worse.longestRowBeyond(Point::off()).size());
    // A stone can come in beyond a row that stops short of point 6.
    if (length >= 4 && length > otherLength && row.front() >= Point(Point::homeSize) && row.front() < last)
        found.push_back({Motif::ReadyPrime, Idea::Prime,
                         (length >= 5 ? 0.085 : 0.05) * (length - otherLength), row, length, otherLength});
}

/// The counts are points in a row.
void argueForPrime(const Comparison& plays, Arguments& found)
{
    constexpr std::array worths{0.0, 0.0, 0.0, 0.05, 0.17, 0.35, 0.6};
    const Points prime = plays.better.prime();
    const int length = std::min<int>(Die::faces, static_cast<int>(prime.size()));
    const int otherLength = static_cast<int>(plays.worse.prime().size());
    // A hit alone may bring the same points in front of a stone.
    if (length <= otherLength || length < 3 || without(prime, plays.worse.heldIn(zone::front)).empty())
        return;
    const int nearest = prime.back().opposite().number() + 1;
    const bool isOutOfReach =
        plays.better.theirs().stonesIn({nearest, std::min(25, nearest + Die::faces - 1)}) == 0;
    if ((length < 4 && (isBearingIn(plays) || isOutOfReach)) || (length < 5 && isComingHome(plays)))
        return;
    // A stone on the bar can come in beyond a row that stops short of point 6.
    if (prime.front() < Point(Point::homeSize) &&
        plays.better.theirs().stonesIn({prime.back().opposite().number(), 24}) == 0)
        return;
    const bool isKept = std::ssize(plays.before.prime()) >= length;
    found.push_back({isKept ? Motif::KeepPrime : Motif::MakePrime, Idea::Prime,
                     worths.at(length) - worths.at(otherLength), prime, static_cast<int>(prime.size()),
                     otherLength});
}

void argueForOuterPoints(const Comparison& plays, Arguments& found)
{
    const auto onlyIn = [&](Zone zone) {
        return without(plays.better.heldIn(zone), plays.worse.heldIn(zone));
    };
    const double forgone =
        worthOfHolding(without(plays.worse.heldIn(zone::front), plays.better.heldIn(zone::front)));
    const auto argueForLink = [&](Point point, double worth) {
        const bool isKept = plays.before.holds(point);
        // A side that has stones off is trying to get home, and lies in wait for nobody.
        const bool isThreatened =
            point > plays.better.theirRearmost() && plays.better.theirs().borneOff() == 0;
        const bool coversABlot = !isKept && plays.evidence.moreHitsAt(point) > 0;
        const bool isAttacking =
            isKept ? plays.better.theirs().onBar() > plays.before.theirs().onBar() : plays.better.shutsOut();
        const bool isContaining =
            plays.better.theirs().stonesIn(zone::back) == 1 && plays.better.lead() <= -30;
        if (plays.better.rearmost() > point && isThreatened && !coversABlot && !isAttacking && !isContaining)
            found.push_back({isKept ? Motif::KeepLink : Motif::MakeLink, Idea::Safety, worth, {point}});
    };

    for (const Point point : onlyIn(zone::blockade)) {
        const int nearest = point.opposite().number() + 1;
        // To block a 1 is nothing. Point 8 is in the way of the last point too, though no one die reaches it
        // from there, and so is a new point 9 beside it.
        const bool joinsEight =
            point == Point(9) && plays.better.holds(Point(8)) && !plays.before.holds(point);
        const int furthest = point <= Point(8) || joinsEight ? 24 : std::min(24, nearest + Die::faces - 1);
        const bool blocks = plays.better.theirs().stonesIn({nearest + 1, furthest}) > 0;
        const bool blocksSixes =
            plays.better.theirs().stones(Point(std::min(24, nearest + Die::faces - 1))) > 0;
        const double worth = worthOfHolding(point) + (blocksSixes ? 0.025 : 0) - forgone / 2;
        const bool isATrade =
            plays.better.heldIn(zone::blockade).size() <= plays.worse.heldIn(zone::blockade).size();
        const bool breaksAnother = plays.before.holds(point) && plays.before.holds(Point(7)) &&
                                   !plays.better.holds(Point(7)) && isATrade;
        if ((isATrade && !blocksSixes) || breaksAnother)
            continue;
        const bool isClosingOut =
            plays.better.homePoints() >= 5 && plays.better.theirs().onBar() > (blocksSixes ? 1 : 0);
        if (blocks && (isBearingIn(plays) || isClosingOut))
            continue;
        // The last point is only one more to clear, unless it is kept to wait on in a close race.
        if (isComingHome(plays) && plays.better.rearmost() == point &&
            (!plays.before.holds(point) || plays.better.lead() >= 10))
            continue;
        if (isComingHome(plays) && plays.better.rearmost() > point)
            argueForLink(point, worth + 0.02);
        else if (blocks && worth > 0)
            found.push_back({plays.before.holds(point) ? Motif::KeepBlock : Motif::MakeBlock,
                             Idea::Prime,
                             worth,
                             {point}});
        else if (worth >= worthOfHolding(point) / 2)
            argueForLink(point, worth * 0.7);
    }
    // A pair that comes from the bar point was a place to land there too.
    const Zone links{zone::outfield.lowest, zone::anchorage.lowest};
    if (!onlyIn(zone::outfield).empty() &&
        plays.better.heldIn(links).size() > plays.worse.heldIn(links).size())
        argueForLink(onlyIn(zone::outfield).front(), plays.worse.stonesIn(zone::back) >= 2 ? 0.075 : 0.055);

    for (const Point point : onlyIn({zone::blockade.lowest, zone::anchorage.lowest})) {
        // A pair that only moves on gains no point.
        const bool isShifted = plays.worse.holds(Point(point.number() + 1)) &&
                               plays.better.stones(Point(point.number() + 1)) == 1;
        // A first anchor says more.
        const bool isTheAnchor = plays.better.anchors() == Points{point};
        if (!plays.before.holds(point) && !isShifted && !isTheAnchor &&
            plays.evidence.moreHitsAt(point) > 0 && plays.better.theirs().borneOff() == 0)
            found.push_back({Motif::CoverBlot, Idea::Safety, 0.08 - forgone / 2, {point}});
    }
}

} // namespace

Arguments pointArguments(const Comparison& plays)
{
    Arguments found;
    argueForAnchor(plays, found);
    // A board and a block are of use only while there is a stone to hit or to hold in.
    if (plays.better.hasContact()) {
        // A side that bears off needs its board only to keep a stone out, for a gammon or in a race that is
        // still open.
        const bool isBearingOff = plays.better.crossovers() + plays.worse.crossovers() == 0;
        const bool isWonAnyway = plays.toll.better.win > 0.93F && plays.toll.greatest() == Toll::Kind::Wins;
        if (!isBearingOff || (plays.better.theirs().onBar() > 0 && !isWonAnyway))
            argueForBoard(plays, found);
        argueForFreeSlots(plays, found);
        argueForReadiness(plays, found);
        if (!isBearingOff && plays.before.rearmost() > Point(7))
            argueForPrime(plays, found);
        argueForOuterPoints(plays, found);
    }
    std::erase_if(found, [](const Argument& argument) { return argument.strength <= 0; });
    return found;
}

} // namespace parlour::backgammon
