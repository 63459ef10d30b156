#include "model/backgammon/analysis/CubeMotifs.h"

#include "model/backgammon/engine/BearOff.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

Points inDoublersNumbers(Points points)
{
    std::ranges::transform(points, points.begin(), &Point::opposite);
    return points;
}

/// The doubler's points that block the taker's only anchor, if that is a deep one.
Points blocksOfAnchor(const Shape& doubler)
{
    const Points anchors = doubler.theirs().anchors();
    if (anchors.size() != 1 || anchors.front() < Point(22) || doubler.borneOff() > 0)
        return {};
    const int at = anchors.front().opposite().number();
    return doubler.heldIn({at + 1, std::max(8, at + Die::faces)});
}

/// The doubler's points, if four or more of six side by side stand in front of several stones that have no
/// good anchor. For a doubler with no back stone left, its lead says more.
Points blockadeOf(const Shape& doubler)
{
    const Shape taker = doubler.theirs();
    if (doubler.borneOff() > 0 || doubler.rearmost() < Point(zone::anchorage.lowest) ||
        taker.holds(Point(20)) || taker.holds(Point(18)))
        return {};
    Points best;
    for (const Point lowest : Zone{3, 5}.points()) {
        const Points held = doubler.heldIn(
            {std::max(lowest, doubler.theirRearmost()).number(), lowest.number() + Die::faces - 1});
        if (held.size() > std::max(3UZ, best.size()) &&
            taker.stonesBehind(held) >= (taker.heldIn({19, 23}).empty() ? 2 : 3))
            best = held;
    }
    return best;
}

/// The taker's blots in the doubler's home, if they have no anchor there and there are stones to attack them
/// with.
Points stragglersUnderAttack(const Shape& doubler)
{
    const Shape taker = doubler.theirs();
    const bool canAttack =
        doubler.homePoints() >= 3 && doubler.stonesIn(zone::front) >= 10 && doubler.rearmost() > Point(8);
    if (!canAttack || !taker.heldIn(zone::back).empty())
        return {};
    return inDoublersNumbers(taker.loneIn(zone::back));
}

bool isABackGame(const Shape& shape)
{
    return shape.heldIn(zone::back).size() >= 2 && shape.lead() <= -30;
}

/// Whether the side's back stones have a blockade to get by, and no good anchor to wait on.
bool isHeldIn(const Shape& shape)
{
    const Shape them = shape.theirs();
    const bool canWait = shape.lead() <= -40 || (shape.stonesIn({22, 25}) == 0 && shape.sparePips() >= 40);
    const bool isAtEase = !shape.heldIn({20, 21}).empty() && (them.prime().size() < 4 || canWait);
    return shape.stonesIn(zone::back) > 0 && !isAtEase && them.heldIn({3, 9}).size() >= 3;
}

/// Whether its lead would do for a double in a plain race.
bool hasTheRace(const Shape& doubler)
{
    return 11 * doubler.lead() >= doubler.pips();
}

CubeReason entryAgainst(const Shape& taker)
{
    return {CubeReason::Motif::OnTheBar, {Point::bar()}, taker.homePoints()};
}

/// For a doubler that leads, and has its last stones to bring past the taker's.
std::optional<CubeReason> passageOf(const Shape& doubler)
{
    const Shape taker = doubler.theirs();
    const Zone behind{std::max(13, doubler.theirRearmost().number() + 1), zone::anchorage.lowest};
    const bool isOnItsWay =
        Zone{14, zone::anchorage.lowest}.has(doubler.rearmost()) && doubler.stonesIn(behind) >= 2;
    const bool isAwaited = taker.stonesIn(zone::back) == 0 &&
                           taker.stonesIn({doubler.rearmost().opposite().number() + 1, 18}) >= 2;
    if (!isOnItsWay || !isAwaited || doubler.lead() < doubler.pips() / 13)
        return std::nullopt;
    return CubeReason{CubeReason::Motif::StillToPass, doubler.occupiedIn(behind), doubler.stonesIn(behind)};
}

/// For a taker whose back stones give no reason.
CubeReason hopeOnTheWayHome(const Shape& doubler)
{
    using Motif = CubeReason::Motif;
    const Shape taker = doubler.theirs();
    if (const auto passing = passageOf(doubler))
        return *passing;
    const bool isNearlyARace = doubler.onBar() + taker.onBar() == 0 && taker.borneOff() == 0 &&
                               std::min(doubler.stonesIn(zone::back), taker.stonesIn(zone::back)) <= 1;
    if (!isNearlyARace || std::abs(doubler.lead()) >= doubler.pips() / 8)
        return {};
    if (const int shots = taker.shotsIn(zone::onTheWay); shots >= 11) {
        // A blot at home is a target too, and so much of a lead needs no hit.
        if (shots > 20 || taker.shots() > shots || hasTheRace(doubler))
            return {};
        Points prey = taker.blots();
        std::erase_if(prey,
                      [&](Point blot) { return !zone::onTheWay.has(blot) || taker.shotsAt(blot) == 0; });
        return {Motif::HitToCome, inDoublersNumbers(prey), shots};
    }
    if (doubler.prime().size() >= 4)
        return {};
    return {Motif::Race, {}, doubler.lead()};
}

CubeReason crashOf(const Shape& taker)
{
    return {CubeReason::Motif::Crash, inDoublersNumbers(taker.occupiedIn(zone::deep)),
            taker.stonesIn(zone::deep)};
}

/// For a doubler that threatens little with its next roll.
CubeReason lastingStrengthOf(const Shape& doubler, float gammons)
{
    using Motif = CubeReason::Motif;
    const Shape taker = doubler.theirs();
    const bool isFarAhead = doubler.lead() >= doubler.pips() / 6;
    if (const Points prime = doubler.prime();
        prime.size() == 4 && doubler.borneOff() == 0 && taker.anchors().empty())
        return {Motif::Prime, prime, 4};
    if (const int dead = taker.stonesIn(zone::deep);
        dead >= taker.homePoints() + 3 && dead >= 6 && taker.borneOff() == 0)
        return crashOf(taker);
    const Points blocks = blocksOfAnchor(doubler);
    if (blocks.size() >= 4 && (isFarAhead || taker.homePoints() >= 2))
        return {Motif::Squeeze, blocks, static_cast<int>(blocks.size())};
    if (taker.stones(Point(1)) >= 3 && taker.stonesIn(zone::back) >= 2 && taker.borneOff() == 0 &&
        taker.homePoints() <= 3 && !isFarAhead)
        return crashOf(taker);
    if (taker.stonesIn(zone::back) == 1 && taker.onBar() == 0 && doubler.homePoints() >= 3 && gammons >= 0.2F)
        return {Motif::Attack, inDoublersNumbers(taker.loneIn(zone::back)), doubler.homePoints()};
    if (gammons >= (isFarAhead && !doubler.isWrecked() && !isABackGame(taker) ? 0.3F : 0.2F))
        return {Motif::Gammons};
    // A back game gives the race up on purpose.
    if (isABackGame(taker) && doubler.pipsToHome() >= 8)
        return {};
    if (doubler.lead() >= std::max(20, doubler.pips() / 4) && doubler.rearmost() <= Point(13))
        return {Motif::ComingHome,
                doubler.occupiedIn({std::max(taker.rearmost().opposite().number(),
                                             doubler.crossovers() > 0 ? Point::homeSize : 0) +
                                        1,
                                    13}),
                doubler.lead()};
    if (blocks.size() >= 4)
        return {Motif::Blockade, blocks, static_cast<int>(blocks.size())};
    if (doubler.lead() >= doubler.pips() / 12)
        return {Motif::Race, {}, doubler.lead()};
    if (taker.stonesIn(zone::back) == 1 && taker.onBar() == 0 && doubler.homePoints() >= 2 &&
        doubler.stonesIn(zone::front) >= 11)
        return {Motif::Attack, inDoublersNumbers(taker.loneIn(zone::back)), doubler.homePoints()};
    return {};
}

} // namespace

CubeReason strengthOf(const Shape& doubler, float gammons, int hits)
{
    using Motif = CubeReason::Motif;
    const Shape taker = doubler.theirs();
    // A blot that has hardly begun its way has little to lose.
    const Zone onTheWay{1, 22};
    const Points prime = doubler.borneOff() == 0 ? doubler.prime() : Points();
    if (doubler.borneOff() >= taker.borneOff() + 5 && doubler.rearmost() > Point(12))
        return {Motif::StonesOff, {}, doubler.borneOff()};
    const Points anchors = taker.heldIn(zone::back);
    const bool isBackGame = isABackGame(taker);
    // From a high anchor the taker can run, and so keep a board that is still whole.
    const bool canRun = isBackGame && anchors.back() <= Point(20) && taker.homePoints() >= 4 &&
                        taker.stonesIn(zone::deep) == 0;
    if (isBackGame && !canRun && taker.onBar() == 0 && taker.stonesIn(zone::back) == 4 &&
        taker.sparePips() <= (gammons < 0.3F ? 25 : 15) && doubler.pipsToHome() >= 3 &&
        taker.homePoints() >= 3)
        return {Motif::BackGame, inDoublersNumbers(anchors), taker.sparePips()};
    if (isBackGame && taker.stonesIn(zone::deep) >= 5 && !taker.holds(Point(Point::homeSize)))
        return crashOf(taker);
    const bool isABoard = taker.onBar() > 0 && !prime.empty() && zone::home.has(prime.front());
    if ((prime.size() >= 5 && !isABoard) ||
        (prime.size() == 4 && taker.stonesIn(zone::back) >= 3 && taker.onBar() == 0 && hits < 18))
        return {Motif::Prime, prime, static_cast<int>(prime.size())};
    const bool isBlitz = doubler.homePoints() == 2 && taker.anchors().empty() && gammons >= 0.2F && hits < 18;
    const bool isBearingIn = doubler.rearmost() <= Point(9) && doubler.lead() >= doubler.pips() / 3 &&
                             gammons < 0.15F && taker.borneOff() == 0;
    // With an anchor to come in on, a stone on the bar is a small matter.
    const bool isSheltered = !anchors.empty() && taker.onBar() <= std::ssize(anchors) &&
                             doubler.homePoints() <= (gammons < 0.15F && taker.blots().empty() ? 4 : 3);
    if (taker.onBar() > 0 && !isBearingIn && !isSheltered && (doubler.homePoints() >= 3 || isBlitz))
        return {taker.borneOff() > 0 && doubler.crossovers() == 0 ? Motif::ShutOut : Motif::Board,
                doubler.heldIn(zone::home), doubler.homePoints()};
    // A blot that only a few rolls reach is no threat.
    Points prey = taker.blots();
    std::erase_if(prey, [&](Point blot) { return !onTheWay.has(blot) || taker.shotsAt(blot) < 11; });
    const bool isFarAhead = doubler.lead() >= doubler.pips() / 6;
    const bool isAllAtHome = std::ranges::all_of(prey, [](Point blot) { return zone::back.has(blot); });
    // One stone on the last point is blocked in sooner than attacked.
    const bool isLeftAlone =
        taker.stonesIn(zone::back) == 1 && taker.stones(Point(24)) == 1 && gammons < 0.15F;
    if (const Points stragglers = stragglersUnderAttack(doubler);
        !stragglers.empty() && isAllAtHome && (prime.size() < 4 || doubler.homePoints() >= 5) &&
        !(isFarAhead && doubler.rearmost() <= Point(13) && gammons < 0.15F) && !isLeftAlone)
        return {Motif::Attack, stragglers, doubler.homePoints()};
    if (const Points blockade = blockadeOf(doubler); !blockade.empty() && hits < 18)
        return {Motif::Blockade, blockade, static_cast<int>(blockade.size())};
    if (!prey.empty() && hits >= 11 && !(isFarAhead && gammons < 0.2F))
        return {Motif::Shots, inDoublersNumbers(prey), hits};
    return lastingStrengthOf(doubler, gammons);
}

CubeReason hopeOf(const Shape& doubler)
{
    using Motif = CubeReason::Motif;
    const Shape taker = doubler.theirs();
    if (taker.borneOff() >= doubler.borneOff() + (doubler.prime().size() >= 4 ? 4 : 3) &&
        taker.stonesIn(zone::back) > 0)
        return {Motif::HeadStart, {}, taker.borneOff()};
    if (isABackGame(doubler) && taker.onBar() == 0 && taker.loneIn(zone::back).empty() &&
        doubler.prime().size() < 3)
        return {Motif::Behind, {}, -doubler.lead()};
    if (doubler.onBar() > 0 && 2 * doubler.onBar() + taker.homePoints() >= 6)
        return entryAgainst(taker);
    const Points anchors = taker.anchors();
    const bool hasGoodAnchor = !anchors.empty() && anchors.back() <= Point(22);
    const int home = doubler.homePoints();
    const auto row = static_cast<int>(doubler.prime().size());
    const bool isThin = anchors.empty() && taker.stonesIn(zone::back) > 0 &&
                        ((home <= 2 && doubler.stonesIn(zone::front) <= 11) ||
                         (home == 3 && doubler.stonesIn(zone::front) <= 9));
    CubeReason thinAttack{Motif::ThinAttack, doubler.heldIn(zone::home), home};
    if (isThin && taker.onBar() > 0 && taker.prime().size() < 4)
        return thinAttack;
    // A side that is behind, and holds nothing in, wants its back stones where they are.
    if (doubler.lead() <= -5 && taker.stonesIn(zone::back) == 0)
        return {Motif::Behind, {}, -doubler.lead()};
    if (isHeldIn(doubler) && (!hasGoodAnchor || taker.prime().size() >= 3))
        return {Motif::BackStones, doubler.occupiedIn(zone::back), doubler.stonesIn(zone::back)};
    if (isThin && row < 4)
        return thinAttack;

    const bool isOpen = row <= 3 && doubler.borneOff() == 0 && home <= 4;
    // Four points of five are a prime, though a broken one.
    const bool hasNoPrime = isOpen && doubler.heldIn({4, 8}).size() < 4;
    const Zone outside{Point::homeSize + 1, Point::bar().number()};
    if (anchors.size() == 1 && !hasGoodAnchor && isOpen && doubler.stonesIn(outside) >= 5 &&
        doubler.stonesIn(zone::back) == 0)
        return {Motif::WayHome, doubler.occupiedIn(outside), doubler.stonesIn(outside)};
    const bool hasRaceWon = doubler.rearmost() <= Point(13) && doubler.lead() >= doubler.pips() / 2;
    if (anchors.size() == 1 && hasRaceWon && home <= 4 && doubler.stonesIn(outside) >= 2)
        return {Motif::WayHome, doubler.occupiedIn(outside), doubler.stonesIn(outside)};
    // The last point is held from the start, and is no comfort against so small a board.
    if (anchors == Points{Point(24)} && (home <= 2 || (home == 3 && row <= 2)) && hasNoPrime)
        return {Motif::NoPrime, inDoublersNumbers(taker.occupiedIn({zone::back.lowest, 24})), row};
    // The bar point is no shelter for a stone that is still behind it.
    if (!anchors.empty() && (zone::back.has(anchors.front()) || taker.stonesIn(zone::back) == 0))
        return {Motif::Anchor, inDoublersNumbers({anchors.back()}), doubler.lead()};
    // To get out is no help to a side that would then lose the race.
    const bool needsAShot = doubler.rearmost() <= Point(13) && doubler.lead() >= doubler.pips() / 4;
    if (anchors.empty() && taker.stonesIn(zone::back) > 0 && hasNoPrime && !needsAShot &&
        !doubler.isWrecked())
        return {Motif::NoPrime, inDoublersNumbers(taker.occupiedIn({zone::back.lowest, 24})), row};
    const bool isAtTheEdge =
        row == 5 && doubler.prime().back().number() == doubler.theirRearmost().number() + 1;
    if (taker.stonesIn(zone::back) == 1 && taker.onBar() == 0 && doubler.borneOff() == 0 &&
        (row == 4 || isAtTheEdge || (row == 3 && isOpen && anchors.empty() && !needsAShot)))
        return {Motif::LastStone, inDoublersNumbers(taker.occupiedIn(zone::back)), row};
    const bool hasToRun = doubler.lead() > 0 || taker.stonesIn(zone::back) > 0;
    const bool isFarBack =
        doubler.heldIn({20, 21}).empty() &&
        (doubler.rearmost() >= Point(22) || (doubler.stonesIn(zone::back) > 0 && taker.homePoints() >= 3));
    if (hasToRun && isFarBack && !taker.prime().empty())
        return {Motif::BackStones, doubler.occupiedIn(zone::back), doubler.stonesIn(zone::back)};
    return hopeOnTheWayHome(doubler);
}

std::optional<CubeReason> smallEdgeOf(const Shape& doubler, double marketLosers)
{
    const bool hasManyTargets = doubler.homePoints() == 3 && doubler.theirs().blots().size() >= 3;
    if (!doubler.hasContact() || isABackGame(doubler) || doubler.homePoints() > 3 ||
        doubler.prime().size() >= 4 || marketLosers > 0.3 || hasManyTargets)
        return std::nullopt;
    return CubeReason{CubeReason::Motif::SmallEdge, doubler.heldIn(zone::home), doubler.homePoints()};
}

CubeReason reasonToWait(const Shape& doubler, float wins, double marketLosers)
{
    using Motif = CubeReason::Motif;
    CubeReason hope = hopeOf(doubler);
    // An anchor that was there from the start holds no double back, nor is one the first worry from the bar.
    const bool isIdleAnchor = doubler.theirs().anchors() == Points{Point(24)}
                                  ? hope.motif == Motif::Anchor || hope.motif == Motif::NoPrime
                                  : hope.motif == Motif::Anchor && doubler.onBar() > 0;
    const bool isIdleBlock = hope.motif == Motif::BackStones && doubler.theirs().prime().size() < 4 &&
                             (doubler.stonesIn(zone::back) > 1 || doubler.lead() < 0);
    const Shape taker = doubler.theirs();
    const bool isNoAttack = hope.motif == Motif::ThinAttack && taker.onBar() == 0 &&
                            taker.loneIn({zone::back.lowest, 22}).empty();
    // A small favourite has more to fear from the bar than a side that is about to double.
    const bool isFarBehind = hope.motif == Motif::HeadStart || hope.motif == Motif::Behind;
    if (doubler.onBar() > 0 && doubler.onBar() + taker.homePoints() >= 4 && !isFarBehind &&
        (isIdleBlock || wins < 0.66F))
        return entryAgainst(taker);
    if (isIdleBlock && doubler.onBar() > 0)
        hope = {};
    if (hope.motif == Motif::Race && hasTheRace(doubler))
        hope = {};
    // With so much of the game to come, nobody is coming home yet.
    const bool isEarly =
        hope.motif == Motif::WayHome && doubler.rearmost() > Point(13) && doubler.homePoints() <= 2;
    if ((isIdleAnchor || isIdleBlock || isNoAttack || isEarly || hope.motif == Motif::Chances) &&
        wins < 0.66F)
        hope = smallEdgeOf(doubler, marketLosers).value_or(hope);
    // Even a small board says more than the bare chances.
    if (hope.motif == Motif::Chances && doubler.onBar() > 0 && taker.homePoints() >= 2)
        hope = entryAgainst(taker);
    return hope;
}

CubeReason reasonInTheRace(const Shape& doubler, CubeDeed best)
{
    using Motif = CubeReason::Motif;
    constexpr int mostThrows = 27;
    const Shape taker = doubler.theirs();
    if (const int throws = doubler.throwsThatFinish(); throws > 0 && taker.throwsThatFinish() >= mostThrows)
        return {Motif::LastRoll, {}, throws};

    const bool isStrong = best == CubeDeed::Doubled || best == CubeDeed::Dropped;
    const bool isFarBehind = best == CubeDeed::Kept && doubler.lead() < -doubler.pips() / 8;
    const bool doPipsAgree =
        isStrong ? doubler.lead() > 1 : doubler.lead() <= doubler.pips() / 5 && !isFarBehind;
    // With two rolls to go, pips say next to nothing.
    const bool isNearlyOver = isStrong && doubler.fewestRolls() <= 2 && doubler.rearmost() <= Point(2);
    const bool wastesItsLead = isStrong && doubler.stonesIn(zone::deep) >= taker.stonesIn(zone::deep) + 5 &&
                               doubler.fewestRolls() == taker.fewestRolls() && taker.crossovers() == 0;
    // What it does for the side whose choice is right.
    const int wasted = (taker.wastage() - doubler.wastage()) * (isStrong ? 1 : -1);
    const bool isShort = doubler.fewestRolls() <= 4;
    const bool isLeadPlain =
        doPipsAgree && (!isStrong || doubler.lead() >= doubler.pips() / 10 || wasted < 4);
    if (!isShort && !isLeadPlain && wasted >= 2)
        return {Motif::Waste};
    if (doPipsAgree && !isNearlyOver && !wastesItsLead)
        return {Motif::Race, {}, doubler.lead()};
    if (doubler.crossovers() + taker.crossovers() == 0) {
        const auto meanOf = [](const Shape& shape) {
            return BearOff::table().meanRolls(shape.position(), shape.side());
        };
        const double spare = meanOf(taker) - meanOf(doubler);
        const bool mayMiss =
            isStrong && spare > -0.5 && doubler.fewestRolls() <= 4 && doubler.throwsThatMiss() >= 11;
        if (doubler.fewestRolls() == taker.fewestRolls() && ((isStrong ? spare : -spare) >= 0.15 || mayMiss))
            return {.motif = Motif::Rolls, .meanRolls = std::pair(meanOf(doubler), meanOf(taker))};
    }
    const int spareRolls = taker.fewestRolls() - doubler.fewestRolls();
    // With as many rolls as the other, the side that rolls first is well ahead.
    const bool doRollsAgree = isStrong ? spareRolls >= 0 : spareRolls < (best == CubeDeed::Taken ? 1 : 0);
    // Stones on high points miss too often for such a count.
    const bool areRollsSure = isShort || std::max(doubler.stonesIn({5, 25}), taker.stonesIn({5, 25})) <= 4;
    return {doRollsAgree && areRollsSure ? Motif::Rolls : Motif::Chances};
}

} // namespace parlour::backgammon
