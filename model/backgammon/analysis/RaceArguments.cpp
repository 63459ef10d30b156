#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

bool staysForAShot(const Comparison& plays)
{
    return plays.better.hasContact() && !plays.worse.hasContact() && zone::back.has(plays.better.rearmost());
}

/// Beside that, a pip or two is nothing.
bool isSaferWhereItStays(const Comparison& plays)
{
    return plays.better.hasContact() &&
           plays.evidence.worse.throwsThatHit() >= plays.evidence.better.throwsThatHit() + 6;
}

/// The counts are stones that are off, stones that are not home, and crossovers.
void argueForSpeed(const Comparison& plays, Arguments& found)
{
    const Zone outside{Point::homeSize + 1, Point::bar().number()};
    const Shape& better = plays.better;
    const Shape& worse = plays.worse;
    const bool isForGammon = plays.toll.greatest() != Toll::Kind::Wins;
    // With a shot either way, or the other side about to bear off, there is nothing to be said for keeping
    // a stone on.
    const bool isHaste = better.shots() > 0 || better.theirs().crossovers() <= 6;
    const bool isNoRiskier = !better.hasContact() || (isHaste && better.shots() <= worse.shots());
    const bool isSafetyFirst =
        better.hasContact() && !isForGammon && better.shots() == 0 && better.theirs().borneOff() == 0;
    if (better.borneOff() > worse.borneOff() &&
        (isForGammon || isNoRiskier || better.theirs().borneOff() >= 10))
        found.push_back({Motif::BearOff,
                         Idea::BearOff,
                         isSafetyFirst ? 0.04 : 0.2,
                         {Point::off()},
                         better.borneOff(),
                         worse.borneOff()});
    const bool isNearlyARace = better.rearmost() <= Point(13) && better.theirs().rearmost() <= Point(14) &&
                               worse.blots().empty() && plays.toll.better.win < 0.9F;
    const bool isFlight = plays.toll.greatest() == Toll::Kind::GammonLosses &&
                          better.theirs().crossovers() <= 3 && better.theirs().rearmost() <= Point(13);
    const bool isClosedOut = better.theirs().onBar() > 0 &&
                             better.theirs().onBar() == worse.theirs().onBar() &&
                             worse.homePoints() == Point::homeSize && isForGammon &&
                             worse.stones(Point(1)) <= better.stones(Point(1));
    // Whether to leave at all is another question than how.
    if ((!better.hasContact() && !worse.anchors().empty() && !isFlight) || staysForAShot(plays))
        return;
    if (better.hasContact() && !isNearlyARace && !isFlight && !isClosedOut)
        return;

    const double worth = better.hasContact() ? 0.03 : 0.14;
    // One stone that is brought all the way home may leave the rest further from it.
    const bool savesACrossover = !better.hasContact() && better.crossovers() < worse.crossovers();
    const bool isNoSlower = savesACrossover || (better.crossovers() <= worse.crossovers() &&
                                                better.pipsToHome() <= worse.pipsToHome());
    if (better.stonesIn(outside) < worse.stonesIn(outside) && isNoSlower)
        found.push_back({Motif::ComeHome, Idea::Race, worth, worse.occupiedIn(outside),
                         better.stonesIn(outside), worse.stonesIn(outside)});
    else if (better.crossovers() < worse.crossovers())
        found.push_back({Motif::Crossover, Idea::Race, worth, worse.occupiedIn(outside), better.crossovers(),
                         worse.crossovers()});

    const bool playsInsideToo = std::ranges::any_of(zone::home.points(), [&](Point point) {
        return better.stones(point) < std::min(plays.before.stones(point), worse.stones(point));
    });
    // The counts are pips.
    if (!playsInsideToo && !isClosedOut && better.crossovers() == worse.crossovers() &&
        better.pipsToHome() < worse.pipsToHome() && !isSaferWhereItStays(plays))
        found.push_back({Motif::NoWaste, Idea::Race, worth, worse.occupiedIn(outside), better.pipsToHome(),
                         worse.pipsToHome()});
}

/// For a race. The count is the gap's number.
void argueAgainstGaps(const Comparison& plays, Arguments& found)
{
    const Shape& better = plays.better;
    const Shape& worse = plays.worse;
    // A die that is higher than all stones at home takes one off, so only a point below one of them is a gap.
    const Points atHome = worse.occupiedIn(zone::home);
    if (atHome.empty())
        return;
    const Zone inner{1, atHome.front().number() - 1};
    const Points filled = without(better.occupiedIn(inner), worse.occupiedIn(inner));
    // To a side that runs from a gammon, it is the pips outside that count.
    const bool isSlower =
        plays.toll.greatest() == Toll::Kind::GammonLosses && worse.pipsToHome() > better.pipsToHome();
    if (filled.empty() || better.hasContact() || !worse.anchors().empty() || isSlower)
        return;
    // The higher a gap lies, the fewer rolls will come to fill it.
    const Point gap = filled.front();
    const bool isHigh =
        gap >= Point(4) && better.crossovers() == worse.crossovers() && better.crossovers() <= 3;
    const Points others = without(atHome, better.occupiedIn(zone::home));
    if (others.empty() || (isHigh && zone::deep.has(others.front())))
        found.push_back({Motif::FillGap, Idea::BearOff, isHigh ? 0.15 : 0.05, {gap}, gap.number()});
}

/// For a side with none off, while the other bears off. The counts are stones in the other side's home,
/// crossovers, and pips.
void argueForFlight(const Comparison& plays, Arguments& found)
{
    const Shape& better = plays.better;
    const Shape& worse = plays.worse;
    const Toll& toll = plays.toll;
    if (better.borneOff() > 0 || better.theirs().crossovers() > 1)
        return;

    const int back = better.stonesIn(zone::back);
    const int otherBack = worse.stonesIn(zone::back);
    const double saved = toll.worse.backgammonLoss - toll.better.backgammonLoss;
    if (back < otherBack && toll.doBackgammonsCount && saved >= 0.02 &&
        saved > toll.worse.gammonLoss - toll.better.gammonLoss)
        found.push_back(
            {Motif::RunFromBackgammon, Idea::Gammon, 0.3, worse.occupiedIn(zone::back), back, otherBack});

    if (staysForAShot(plays) && toll.greatest() == Toll::Kind::GammonLosses) {
        found.push_back({Motif::LastShot, Idea::Gammon, 0.2, {better.rearmost()}});
        return;
    }

    // From so far away, only a hit can save it.
    constexpr int pipsInARoll = 8;
    const bool isTooFar =
        better.hasContact() && better.pipsToHome() > pipsInARoll * (better.theirs().fewestRolls() + 3);
    if (toll.greatest() != Toll::Kind::GammonLosses || isTooFar)
        return;
    const Points outside = worse.occupiedIn({Point::homeSize + 1, Point::bar().number()});
    // A play that wins more games too is not only a flight.
    // Nor is one that keeps an anchor.
    const bool isMore = toll.parts[Toll::Kind::Wins] > toll.parts[Toll::Kind::GammonLosses] / 2 ||
                        better.anchors().size() > worse.anchors().size();
    const double worth = isMore ? 0.06 : 0.15;
    // Where the next roll is the last, the counts are throws.
    if (const int throws = better.throwsThatBearOff();
        better.theirs().fewestRolls() <= 2 && throws > worse.throwsThatBearOff())
        found.push_back({Motif::FirstOff, Idea::Gammon, worth, outside, throws, worse.throwsThatBearOff()});
    else if (better.crossovers() < worse.crossovers())
        found.push_back(
            {Motif::RunFromGammon, Idea::Gammon, worth, outside, better.crossovers(), worse.crossovers()});
    else if (better.pipsToHome() < worse.pipsToHome() && !isSaferWhereItStays(plays))
        found.push_back(
            {Motif::HurryHome, Idea::Gammon, worth, outside, better.pipsToHome(), worse.pipsToHome()});
}

/// For a side on an anchor that the other has all but passed. The counts are pips.
void argueForAnEarlyFlight(const Comparison& plays, Arguments& found)
{
    const Shape& better = plays.better;
    const Shape& worse = plays.worse;
    const bool isOnlyForGammons =
        plays.toll.greatest() == Toll::Kind::GammonLosses && plays.toll.shareOfWins() < 0.3;
    const bool isAllElseEqual = better.occupiedIn(zone::anchorage) == worse.occupiedIn(zone::anchorage) &&
                                better.theirs().pips() == worse.theirs().pips() &&
                                better.shots() == worse.shots();
    if (isOnlyForGammons && isAllElseEqual && better.theirs().crossovers() > 1 &&
        better.theirRearmost() > Point(13) && better.pipsToHome() + 2 <= worse.pipsToHome())
        found.push_back({Motif::HurryHome, Idea::Gammon, 0.04,
                         worse.occupiedIn({Point::homeSize + 1, zone::outfield.highest}), better.pipsToHome(),
                         worse.pipsToHome()});
}

/// For when all stones are home and none can be hit. The counts are pips.
void argueAgainstWaste(const Comparison& plays, Arguments& found)
{
    const Shape& better = plays.better;
    const Shape& worse = plays.worse;
    if (worse.hasContact() || better.hasContact() || better.borneOff() != worse.borneOff() ||
        better.crossovers() + worse.crossovers() > 0)
        return;
    // Here the counts are throws.
    const int throws = better.throwsThatFinish();
    const int otherThrows = worse.throwsThatFinish();
    // One double more says little, unless the next roll may be the last.
    const bool isTelling = throws > otherThrows + 1 || better.theirs().throwsThatFinish() >= 11;
    if (throws > otherThrows)
        found.push_back({Motif::Finish, Idea::BearOff, isTelling ? 0.15 : 0.03, {}, throws, otherThrows});
    if (const int misses = better.throwsThatMiss(); misses < worse.throwsThatMiss())
        found.push_back({Motif::Misses, Idea::BearOff, 0.035, {}, misses, worse.throwsThatMiss()});
    if (better.pips() < worse.pips())
        found.push_back({Motif::WholeRoll, Idea::BearOff, 0.1, {}, better.pips(), worse.pips()});
    const auto gain = [&](Point point) { return better.stones(point) - worse.stones(point); };
    Points filled = zone::home.points();
    Points stacked = filled;
    std::erase_if(filled, [&](Point point) {
        return gain(point) <= 0 || better.stones(point) <= plays.before.stones(point);
    });
    std::erase_if(stacked, [&](Point point) { return gain(point) >= 0; });
    const bool fillsAGap =
        !without(worse.occupiedIn(zone::home), plays.before.occupiedIn(zone::home)).empty();
    if (filled.empty() || stacked.empty() ||
        better.occupiedIn(zone::home).size() < worse.occupiedIn(zone::home).size() + (fillsAGap ? 1 : 0))
        return;
    const auto height = [&](Point point) { return worse.stones(point); };
    const Point thin = std::ranges::min(filled, {}, height);
    if (height(thin) <= 1 && height(std::ranges::max(stacked, {}, height)) >= height(thin) + 2)
        found.push_back({Motif::Smooth, Idea::BearOff, 0.04, {thin}});
}

/// For a race in which both plays cross as often on the way in. The second count is the height of the pile.
void argueAgainstPiling(const Comparison& plays, Arguments& found)
{
    const Shape& better = plays.better;
    const Shape& worse = plays.worse;
    if (worse.hasContact() || better.hasContact() || plays.before.crossovers() == 0 ||
        better.crossovers() != worse.crossovers() || plays.toll.greatest() != Toll::Kind::Wins)
        return;
    const Point pile = std::ranges::max(zone::home.points(), {}, [&](Point point) {
        return worse.stones(point) > std::max(better.stones(point), plays.before.stones(point))
                   ? worse.stones(point)
                   : 0;
    });
    const int height = worse.stones(pile);
    const bool hasThinPoint = std::ranges::any_of(
        Zone{4, Point::homeSize}.points(), [&](Point point) { return worse.stones(point) + 3 <= height; });
    const bool pilesUpToo = std::ranges::any_of(zone::home.points(), [&](Point point) {
        return better.stones(point) >= height && better.stones(point) > worse.stones(point);
    });
    if (height >= 4 && height > std::max(better.stones(pile), plays.before.stones(pile)) && hasThinPoint &&
        !pilesUpToo)
        found.push_back({Motif::Pile, Idea::Race, 0.03, {pile}, better.stones(pile), height});
}

/// For a play that wins no more games, and is better all the same.
void argueForGammons(const Comparison& plays, Arguments& found)
{
    const Toll& toll = plays.toll;
    const double gain = toll.parts[toll.greatest()];
    if (toll.parts[Toll::Kind::Wins] > 0 || gain <= 0)
        return;
    const bool isToWin = toll.greatest() == Toll::Kind::Gammons;
    found.push_back({isToWin ? Motif::WinGammon : Motif::SaveGammon, Idea::Gammon, std::min(0.04, gain / 2)});
}

} // namespace

Arguments raceArguments(const Comparison& plays)
{
    Arguments found;
    argueForSpeed(plays, found);
    argueAgainstGaps(plays, found);
    argueForFlight(plays, found);
    argueForAnEarlyFlight(plays, found);
    argueAgainstWaste(plays, found);
    argueAgainstPiling(plays, found);
    argueForGammons(plays, found);
    return found;
}

} // namespace parlour::backgammon
