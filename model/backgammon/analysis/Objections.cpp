#include "model/backgammon/analysis/Objections.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// A board frightens the other side, and once the game is all but lost, a late hit is what saves the gammon.
bool savesGammons(const Argument& argument, const Comparison& plays)
{
    const Toll& toll = plays.toll;
    const bool winsMore = toll.better.win > toll.worse.win;
    switch (argument.motif) {
    case Motif::MakeHomePoint:
    case Motif::MakeHomeBlock:
    case Motif::CloseBoard: return toll.better.win >= 0.1F;
    case Motif::KeepBetterPoint: return toll.better.win >= 0.1F && winsMore;
    case Motif::MakePrime:
    case Motif::MakeBlock:
        return plays.evidence.worse.throwsThatHit() - plays.evidence.better.throwsThatHit() >= 6;
        // A play that breaks a point mostly wastes pips too, and near the end it is those that count.
    case Motif::KeepHomePoint:
        return winsMore &&
               (toll.better.win >= 0.05F || plays.better.pipsToHome() >= plays.worse.pipsToHome());
    case Motif::HoldOut: return toll.better.win <= 0.15F && toll.better.win > toll.worse.win - 0.001F;
    default: return false;
    }
}

bool isIdleFear(const Argument& argument, const Comparison& plays)
{
    constexpr std::array fears{Motif::AdvanceAnchor, Motif::KeepFrontAnchor, Motif::Escape,
                               Motif::EscapeLast,    Motif::FreeTurn,        Motif::Split};
    const Shape them = plays.worse.theirs();
    // An anchor cannot be attacked, and with next to no stones left outside, it cannot be blocked either.
    const bool isOutOfMeans = argument.idea == Idea::Escape && plays.worse.loneIn(zone::back).empty() &&
                              them.stonesIn({Point::homeSize + 1, 25}) <= 1;
    const bool isOutOfReach =
        argument.idea == Idea::Escape &&
        them.stonesIn({4, 13}) <= (plays.worse.anchors().empty() || them.homePoints() > 1 ? 3 : 7);
    if (argument.motif == Motif::LeaveWhileOnBar)
        return them.stonesIn({1, 3}) >= 9 && plays.toll.greatest() == Toll::Kind::Gammons;
    return std::ranges::count(fears, argument.motif) > 0 &&
           (them.isWrecked() || them.borneOff() >= 4 || isOutOfMeans || isOutOfReach);
}

/// A full prime stands for as long as its side is on the bar, and meanwhile the mover's board breaks.
bool isPlanWithoutTime(const Argument& argument, const Comparison& plays)
{
    const Shape them = plays.better.theirs();
    const bool isPlan = argument.motif == Motif::SlotPrime || argument.motif == Motif::KeepSlot ||
                        argument.motif == Motif::Guard || argument.idea == Idea::Builders;
    return isPlan && them.prime().size() >= Die::faces && them.onBar() > 0;
}

/// A side whose stones lie deep, or are coming off, has no more points to make.
bool isPlanWithoutStones(const Argument& argument, const Comparison& plays)
{
    const bool isPlan = argument.idea == Idea::Builders || argument.idea == Idea::Buried ||
                        argument.motif == Motif::StartBoard || argument.motif == Motif::Reinforce;
    const bool isSpent = plays.before.borneOff() > 0 || plays.before.stonesIn({1, 3}) >= 11;
    return isPlan && isSpent;
}

/// Against a board of one point, a return hit is a fair price for the fight for one of the best points.
bool fearsAFairFight(const Argument& argument, const Comparison& plays)
{
    const bool isAboutOneBlot = argument.motif == Motif::LooseHit || argument.motif == Motif::StrayBlot ||
                                argument.motif == Motif::FewerShots;
    const auto isFoughtFor = [&](Point blot) {
        return Zone{4, 5}.has(blot) && plays.before.theirs().stones(blot.opposite()) == 1;
    };
    return isAboutOneBlot && std::ranges::any_of(argument.points, isFoughtFor) &&
           plays.worse.theirs().onBar() > plays.better.theirs().onBar() &&
           plays.worse.theirs().homePoints() <= 1 && plays.before.stonesIn(zone::back) >= 3;
}

/// A hit is little to fear where it hardly ever comes, or would not hurt.
bool fearsASlightRisk(const Argument& argument, const Comparison& plays)
{
    const Shape them = plays.worse.theirs();
    const bool savesNoGammons = plays.toll.worse.gammonLoss - plays.toll.better.gammonLoss < 0.005F;
    switch (argument.motif) {
    case Motif::HitToFear:
    case Motif::FewerShots:
        return plays.evidence.worse.throwsThatHit() <= 5 && plays.worse.prime().size() >= 5 &&
               them.homePoints() <= 2;
    case Motif::FewerBlots:
        return (them.isWrecked() && them.homePoints() <= 2 && them.borneOff() == 0) ||
               (them.homePoints() <= 1 && savesNoGammons && argument.worse - argument.better == 1);
    case Motif::UnderTheGun:
        return savesNoGammons &&
               (!plays.worse.anchors().empty() || plays.worse.homePoints() >= them.homePoints() + 2);
    case Motif::DeepHit: return plays.worse.prime().size() >= Die::faces;
    default: return false;
    }
}

/// Beside a blot that is hit much more often after the worse play, these are small matters.
bool overlooksABlot(const Argument& argument, const Comparison& plays)
{
    constexpr std::array small{Motif::BoardToGrow, Motif::BoardToLast, Motif::PrimeToGrow, Motif::BoardToCome,
                               Motif::Deep};
    const auto isHit = [&](Point blot) { return plays.evidence.moreHitsAt(blot) >= 8; };
    return std::ranges::count(small, argument.motif) > 0 &&
           plays.worse.shotsIn(zone::exposed) >= plays.better.shotsIn(zone::exposed) + 8 &&
           std::ranges::any_of(plays.worse.loneIn(zone::exposed), isHit);
}

/// How many stones would have to be lifted or put down to make one board of the other.
int distance(const Shape& one, const Shape& other)
{
    int stones = 0;
    for (const Point point : Zone{0, Point::bar().number()}.points())
        stones += std::abs(one.stones(point) - other.stones(point));
    return stones;
}

bool breaksALongerPrime(const Comparison& plays)
{
    const std::size_t length = plays.worse.prime().size();
    return length >= 5 && plays.better.prime().size() + 2 <= length;
}

} // namespace

bool isBelied(const Argument& argument, const Comparison& plays)
{
    constexpr float clear = 0.015F;
    const Toll& toll = plays.toll;
    const Chances& better = toll.better;
    const Chances& worse = toll.worse;
    const bool isHardlyForWins = toll.shareOfWins() < 0.3;
    const bool isToSaveGammons = isHardlyForWins && toll.greatest() == Toll::Kind::GammonLosses;
    const bool isOnlyForGammons = toll.shareOfWins() < 0.1 && toll.greatest() == Toll::Kind::Gammons;
    const bool isGammoned = better.gammonLoss > 0.995F;
    if (isPlanWithoutTime(argument, plays) || isPlanWithoutStones(argument, plays) ||
        isIdleFear(argument, plays) || fearsAFairFight(argument, plays) ||
        fearsASlightRisk(argument, plays) || overlooksABlot(argument, plays))
        return true;
    switch (argument.idea) {
    case Idea::Prime:
        if (toll.shareOfWins() < -0.1 || breaksALongerPrime(plays))
            return true;
        [[fallthrough]];
    case Idea::Board:
    case Idea::Builders:
    case Idea::Contact:
        if (isToSaveGammons)
            return !savesGammons(argument, plays);
        return better.win < 2 * clear || (better.win < worse.win - clear && better.gammon <= worse.gammon);
    case Idea::Buried:
        return isToSaveGammons || (better.win < 0.1F && toll.greatest() == Toll::Kind::GammonLosses);
    case Idea::Anchor:
        // An anchor that costs games and saves no gammons shelters nothing.
        if (argument.motif == Motif::KeepAnchor && better.win < worse.win - 0.01F &&
            better.gammonLoss > worse.gammonLoss - 0.01F)
            return true;
        // Against a board of one point, an attack has to show in the gammons.
        if (argument.motif == Motif::KeepAnchor || argument.motif == Motif::MakeAnchor)
            return better.gammonLoss >
                   worse.gammonLoss + (plays.better.theirs().homePoints() > 1 ? 2 * clear : 0);
        if (argument.motif == Motif::SecondAnchor)
            return better.win < worse.win;
        return isToSaveGammons && argument.motif == Motif::CloseAnchors;
    // Where a gammon is of no use or is lost for sure, only the backgammon is left to play for.
    case Idea::Gammon:
        return toll.isForBackgammons() || (isGammoned && argument.motif != Motif::RunFromBackgammon);
    case Idea::Race: return isGammoned || (better.win < clear && better.gammonLoss > worse.gammonLoss);
    case Idea::BearOff: return isGammoned;
    // A back stone that is free sooner wins games.
    case Idea::Escape: return isOnlyForGammons && better.win < worse.win;
    case Idea::Split:
        return better.win < 2 * clear || (argument.motif == Motif::NoRun && better.win < worse.win - clear);

    case Idea::Attack: {
        // A hit at home that only saves gammons is made in defence.
        if (argument.motif == Motif::LastStone || argument.motif == Motif::LoneStone ||
            argument.motif == Motif::StopEscape)
            return isToSaveGammons && better.win < worse.win;
        const bool isForGammons =
            argument.motif == Motif::Reinforce ||
            (argument.motif == Motif::Ammunition && plays.before.rearmost() <= Point(8));
        return isForGammons && better.gammon < worse.gammon;
    }
    case Idea::Safety:
        // An attack that is worth fearing shows in the gammons, and far behind in the race so does any hit.
        if ((argument.motif == Motif::PointedOn || (argument.isAboutShots() && plays.better.lead() <= -20)) &&
            better.gammonLoss > worse.gammonLoss + clear / 2)
            return true;
        if (toll.greatest() == Toll::Kind::Gammons && !plays.before.isNearlyOff() &&
            (isOnlyForGammons || (better.gammonLoss > worse.gammonLoss && argument.motif != Motif::NoShot) ||
             (argument.motif == Motif::PointedOn && argument.worse < 10)))
            return true;
        return better.gammonLoss > worse.gammonLoss + 2 * clear ||
               (better.win < worse.win - clear && better.gammonLoss >= worse.gammonLoss);
    default: return false;
    }
}

bool hasTheFaultToo(const Argument& argument, const Shape& worse, const Shape& good)
{
    switch (argument.motif) {
    case Motif::KeepHomePoint:
    case Motif::KeepBetterPoint:
    case Motif::KeepBlock:
    case Motif::Outwait:
    case Motif::KeepLink: return !good.holds(argument.points.front());
    case Motif::NoHit:
    case Motif::NotYet:
    case Motif::LetPass: return good.theirs().onBar() > 0;
    case Motif::ClearEarly:
    case Motif::LeaveWhileOpen: return good.holds(argument.points.back());
    case Motif::SecondAnchor:
        return good.anchors() == worse.anchors() && good.stonesIn(zone::back) == worse.stonesIn(zone::back);
    case Motif::KeepAnchor:
    case Motif::KeepFrontAnchor:
    case Motif::SlotToCover:
        return good.stones(argument.points.front()) == worse.stones(argument.points.front()) &&
               good.stonesIn(zone::back) == worse.stonesIn(zone::back) &&
               good.theirs().onBar() == worse.theirs().onBar();
    // A hit makes up for a blot.
    case Motif::FewerBlots: return good.blots().size() >= worse.blots().size() && good.theirs().onBar() == 0;
    case Motif::FewerShots:
    case Motif::HitToFear:
    case Motif::UnderTheGun:
    case Motif::PointedOn:
    case Motif::LooseHit:
    case Motif::StrayBlot:
    case Motif::NoRun:
    case Motif::PastIt:
    case Motif::DeepHit:
    case Motif::Buried:
        return std::ranges::all_of(argument.points,
                                   [&](Point point) { return good.stones(point) == worse.stones(point); });
    default: return false;
    }
}

bool hasTheGist(const Comparison& control, const Comparison& plays)
{
    const int gap = distance(plays.better, plays.worse);
    const int one = distance(control.better, plays.better);
    const int other = distance(control.better, plays.worse);
    // A stone that plays both dice in one of them may stop on the way, which counts twice.
    const bool liesBetween = std::max(one, other) < gap && one + other <= gap + 2;
    const bool isAVariant =
        one <= 4 && distance(plays.before, plays.better) >= 4 && control.cost >= 0.85 * plays.cost;
    return liesBetween || isAVariant;
}

void keepShared(Arguments& all, const Arguments& shared)
{
    std::erase_if(all, [&](const Argument& each) {
        if (each.isHit())
            return std::ranges::none_of(shared, &Argument::isHit);
        // Shots are a matter of degree, and the half may fall just short of an argument.
        return each.idea != Idea::Safety && std::ranges::count(shared, each.idea, &Argument::idea) == 0;
    });
}

void discount(Arguments& all, const Arguments& shared)
{
    // Small differences abound, so one that a good play lacks is most likely chance.
    constexpr double smallWorth = 0.07;
    const bool goodPlayHits = std::ranges::any_of(shared, &Argument::isHit);
    // A hit makes another plan, which may well be as good as a quiet one, unless both mend the same fault.
    const bool shareAMerit = std::ranges::any_of(all, [&](const Argument& each) {
        return each.strength >= 0.05 && std::ranges::count(shared, each.motif, &Argument::motif) > 0;
    });
    for (Argument& argument : all) {
        if (argument.isHit()) {
            argument.strength *= !goodPlayHits && shareAMerit ? 0.25 : 1;
            continue;
        }
        if (std::ranges::count(shared, argument.idea, &Argument::idea) > 0)
            continue;
        const bool isSmall = argument.strength <= smallWorth &&
                             (argument.idea == Idea::Builders || argument.idea == Idea::Board);
        argument.strength *= isSmall && argument.motif != Motif::Develop ? 0.2 : 0.6;
    }
}

} // namespace parlour::backgammon
