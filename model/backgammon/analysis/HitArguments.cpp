#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// Where the play that leads to `after` hits.
Points hitsOf(const Shape& before, const Shape& after)
{
    Points points = Zone{1, 24}.points();
    std::erase_if(points, [&](Point point) {
        return after.theirs().stones(point.opposite()) == before.theirs().stones(point.opposite());
    });
    return points;
}

/// Whether a few pips more or less could matter.
bool isRaceOpen(const Shape& shape)
{
    return shape.borneOff() + shape.theirs().borneOff() == 0 && std::abs(shape.lead()) < 60;
}

/// The other side's stones that have yet to leave the mover's half of the board.
int stragglersOf(const Shape& shape)
{
    return shape.theirs().stonesIn({zone::blockade.highest + 3, Point::bar().number()});
}

/// The counts are the throws with which the other side would do what the hit is to prevent.
template <typename Test>
void argueToPrevent(const Comparison& plays, Argument argument, const Test& test, Arguments& found)
{
    constexpr int fewestThrows = 5;
    argument.better = plays.evidence.better.throwsWhere(test);
    argument.worse = plays.evidence.worse.throwsWhere(test);
    argument.strength = 0.06 + argument.strength * (argument.worse - argument.better) / 36;
    if (argument.worse - argument.better >= fewestThrows)
        found.push_back(argument);
}

void argueAgainstAnchor(const Comparison& plays, Point where, Arguments& found)
{
    // One of the last two points is not worth preventing, except in a blitz.
    const bool isDeep =
        plays.before.theirs().stonesIn({zone::back.lowest, 22}) + plays.before.theirs().onBar() == 0;
    const bool isBlitz = plays.better.homePoints() >= 3 || plays.better.theirs().onBar() > 1;
    // From the bar, most rolls come in on one of two blots, so it is only the better anchor that is
    // prevented.
    const bool isAtHand = plays.better.theirs().loneIn(zone::back).size() >= 2;
    // An anchor that all stones have passed is in nobody's way.
    const bool isPassed = plays.worse.rearmost() < where;
    if (!plays.before.theirs().heldIn(zone::back).empty() || (isDeep && !isBlitz) || isAtHand || isPassed)
        return;
    argueToPrevent(
        plays, {Motif::StopAnchor, Idea::Attack, 0.45, {where}},
        [](const Retort& retort) { return !retort.makes(zone::anchorage).empty(); }, found);
}

/// The count is the length of the prime that the other side would be left facing.
void argueForTheEdge(const Comparison& plays, Point where, Arguments& found)
{
    const Points prime = plays.worse.prime();
    const auto length = static_cast<int>(prime.size());
    if (plays.before.crossovers() == 0 || plays.worse.theirs().onBar() > 0 || length < 4 ||
        length >= Die::faces || prime.back().number() != where.number() + 1)
        return;
    if (!plays.worse.holds(Point(prime.front().number() + 1)))
        found.push_back({Motif::EdgeHit, Idea::Prime, 0.06 * (length - 1), {where}, length});
}

/// A hit in the mover's home gains little ground, so its reason is what it keeps the other side from doing.
void argueForHomeHit(const Comparison& plays, Point where, Arguments& found)
{
    const auto prevents = [&](Motif motif, Idea idea, double worth, const auto& test) {
        argueToPrevent(plays, {motif, idea, worth, {where}}, test, found);
    };
    // Behind a full prime, there is no escape to prevent and no race to lose.
    if (const Points prime = plays.better.prime();
        prime.size() >= Die::faces && plays.worse.prime().size() >= Die::faces &&
        plays.better.stones(where) == 1 && prime.back().number() - where.number() <= 2 &&
        plays.better.theirs().anchors().empty()) {
        found.push_back({Motif::RollPrime, Idea::Prime, 0.15, {where}, static_cast<int>(prime.size())});
        argueAgainstAnchor(plays, where, found);
        return;
    }
    argueAgainstAnchor(plays, where, found);
    argueForTheEdge(plays, where, found);
    if (plays.better.theirs().onBar() > 1)
        return;
    const bool movesOn = plays.better.stones(where) == 0 && plays.better.shotsIn(zone::home) == 0;
    found.push_back({movesOn ? Motif::PickAndPass : Motif::Attack, Idea::Attack, 0.09, {where}});
    const bool isAlone = plays.before.theirs().stonesIn(zone::inReach) == 1;
    const bool isAboutToRun = isAlone && where >= Point(3) && plays.worse.prime().size() < Die::faces;
    // A hit that brings gammons, or is backed by a strong board, is more than a way to gain time.
    const bool isThreatened =
        (plays.worse.rearmost() >= Point(zone::anchorage.lowest) || !plays.worse.blots().empty()) &&
        plays.before.theirs().anchors().size() < 2 &&
        (plays.before.theirs().prime().size() < 5 || plays.toll.greatest() == Toll::Kind::GammonLosses);
    if (isThreatened && !isAboutToRun && plays.toll.greatest() != Toll::Kind::Gammons &&
        plays.better.homePoints() < 4 && plays.better.prime().size() < Die::faces)
        prevents(Motif::Tempo, Idea::Tempo, 0.2, [](const Retort& retort) {
            const bool hitsElsewhere = !without(retort.hits(), zone::home.points()).empty();
            return hitsElsewhere || !retort.makes(zone::front).empty();
        });
    // The count is by how much the other side would lead without the hit.

    if (const int lead = -plays.worse.lead();
        isAlone && lead >= 12 && plays.worse.prime().size() < Die::faces)
        found.push_back({Motif::LastStone, Idea::Attack, 0.22, {where}, lead});
    // Here it is the mover's stones in front.
    else if (const int near = plays.better.stonesIn({zone::deep.highest + 1, zone::front.highest});
             isAlone && near >= 9 && plays.before.rearmost() > Point(8) &&
             plays.worse.prime().size() < Die::faces && (plays.better.homePoints() >= 3 || isAboutToRun))
        found.push_back({Motif::LoneStone, Idea::Attack, 0.18, {where}, near});
    // Two stones would rather anchor than run, and a side that has won the race is glad to see one go.
    const bool isWelcome = plays.worse.lead() >= 20 && plays.before.rearmost() <= Point(13);
    if (plays.before.theirs().stonesIn(zone::back) == 1 && !isWelcome)
        prevents(Motif::StopEscape, Idea::Attack, 0.25, [](const Retort& retort) {
            return retort.after().stonesIn(zone::back) < retort.before.stonesIn(zone::back);
        });
    const bool isBehindAnchor =
        !plays.before.theirs().heldIn({zone::back.lowest, where.opposite().number()}).empty();
    if (where >= Point(3) && !isBehindAnchor && !isAlone && plays.before.stonesIn(zone::deep) < 5 &&
        !plays.better.holds(where) && plays.better.stones(where) > 0)
        found.push_back({Motif::FightForPoint, Idea::Attack, where >= Point(4) ? 0.17 : 0.11, {where}});
}

/// Whether the race is won without a hit, and the hit is for something more.
bool isForTheGammon(const Comparison& plays)
{
    const Toll& toll = plays.toll;
    const bool isFarAhead = plays.worse.lead() >= 80 &&
                            toll.parts[Toll::Kind::Gammons] > std::max(0.0, toll.parts[Toll::Kind::Wins] / 2);
    const bool isAhead = plays.worse.lead() >= 30 && toll.greatest() == Toll::Kind::Gammons;
    return (isFarAhead || isAhead) && !toll.isForBackgammons() &&
           plays.better.theirs().stonesIn(zone::back) > 1;
}

/// `ground` is the pips that the hit takes from the other side.
Argument argumentForOuterHit(const Comparison& plays, const Points& hits, int ground)
{
    const double worth = 0.1 + 0.015 * ground;
    const Shape them = plays.better.theirs();
    // Against a small board, a stone that is hit just outside is hardly one more to bring round.
    const bool isOneMore = hits.front() > Point(8) || plays.better.homePoints() >= 3;
    // The count is the other side's stones in the mover's home or on the bar.
    if (isForTheGammon(plays) && isOneMore)
        return {Motif::PickUp, Idea::Gammon, worth, hits, them.stonesIn(zone::back)};
    // Here it is by how much the other side would lead without the hit.
    if (const int lead = -plays.worse.lead();
        stragglersOf(plays.before) == 1 && hits.front() <= Point(zone::front.highest) && lead >= 12)
        return {Motif::LastStone, Idea::Hit, worth + 0.05, hits, lead};
    const bool canHold = plays.better.stonesIn({4, 13}) >= 5;
    if (const int behind = -plays.better.lead(); behind >= 50 && canHold &&
                                                 plays.toll.greatest() == Toll::Kind::Wins &&
                                                 them.stonesIn(zone::back) <= 2)
        return {Motif::HitFromBehind, Idea::Hit, worth, hits, behind};
    // Where the pips decide nothing, the count is the mover's home points.
    const bool doPipsMatter = ground >= 10 && std::abs(plays.better.lead()) < 30;
    if (!doPipsMatter && plays.better.homePoints() >= 3)
        return {Motif::HitToHold, Idea::Hit, worth, hits, plays.better.homePoints()};
    if (ground < 9 || plays.before.borneOff() > 0)
        return {Motif::Attack, Idea::Hit, worth, hits};
    return {Motif::Hit, Idea::Hit, worth, hits, ground};
}

} // namespace

Arguments hitArguments(const Comparison& plays)
{
    const Points hits = hitsOf(plays.before, plays.better);
    const Points otherHits = hitsOf(plays.before, plays.worse);
    const Points extra = without(hits, otherHits);
    // The pips that each play costs the other side.
    const int ground = plays.better.theirs().pips() - plays.before.theirs().pips();
    const int otherGround = plays.worse.theirs().pips() - plays.before.theirs().pips();
    const double forGammons = plays.toll.greatest() == Toll::Kind::Gammons ? 1.5 : 1;

    constexpr Point barPoint(7);
    Arguments found;
    for (const Point point : hits) {
        const int closed = plays.better.homePoints();
        const bool isOnlyWay = !plays.worse.holds(point) &&
                               (closed > plays.worse.homePoints() || point == barPoint || otherHits.empty());
        // While bearing off, a point is no gain, and what counts is the shot that the other hit leaves.
        if (plays.before.borneOff() > 0 && !otherHits.empty())
            break;
        // Points that are only switched gain nothing but the hit.
        const bool isSwitch = plays.before.theirs().onBar() > 0 && closed == plays.before.homePoints() &&
                              zone::home.has(point) && otherHits.empty();
        if (isSwitch)
            continue;
        if (point <= barPoint && plays.better.holds(point) && isOnlyWay && hits.size() >= otherHits.size())
            found.push_back({Motif::PointOnBlot, Idea::Attack, 0.25 * forGammons, {point}});
        else if (zone::home.has(point) && plays.better.holds(point) && plays.worse.stones(point) == 1 &&
                 closed == plays.worse.homePoints() &&
                 plays.better.loneIn(zone::home).size() < plays.worse.loneIn(zone::home).size())
            found.push_back({Motif::PointOnBlot, Idea::Attack, 0.05, {point}});
    }
    // One hit far out may gain more ground than two at home.
    if (hits.size() < otherHits.size() && !extra.empty() && ground - otherGround >= 12 &&
        isRaceOpen(plays.before))
        found.push_back(
            {Motif::OtherHit, Idea::Hit, 0.015 * (ground - otherGround), extra, ground, otherGround});
    if (extra.empty() || hits.size() < otherHits.size())
        return found;

    if (hits.size() == otherHits.size()) {
        if (zone::home.has(extra.front()) && ground <= otherGround)
            argueAgainstAnchor(plays, extra.front(), found);
        // The count is the other play's point.
        const Point other = without(otherHits, hits).front();
        if (Zone{2, Point::homeSize}.has(extra.front()) && extra.front() > other &&
            plays.better.stones(extra.front()) > 0)
            found.push_back({Motif::FrontHit, Idea::Attack, 0.1, {extra.front()}, 0, other.number()});
        if (ground - otherGround >= (isRaceOpen(plays.before) ? 4 : 12) && plays.before.borneOff() == 0)
            found.push_back(
                {Motif::OtherHit, Idea::Hit, 0.015 * (ground - otherGround), extra, ground, otherGround});
        return found;
    }
    const int onBar = plays.better.theirs().onBar();
    const Toll& toll = plays.toll;
    const float leastRisk = plays.before.crossovers() == 0 ? 0 : 0.01F;
    if (toll.better.win < toll.worse.win - leastRisk &&
        toll.better.gammon - toll.worse.gammon > 1.5F * (toll.worse.win - toll.better.win))
        found.push_back({Motif::GammonHit, Idea::Gammon, 0.6, extra});
    const double forTheSecond = otherHits.empty() ? 0.2 : 0.27;
    if (onBar >= 2)
        found.push_back(
            {Motif::TwoOnBar, Idea::Attack,
             (plays.worse.theirs().onBar() < 2 || !otherHits.empty() ? forTheSecond : 0.05) * forGammons,
             hits, onBar, plays.worse.theirs().onBar()});
    if (plays.better.stonesIn(zone::back) == 0 && plays.worse.stonesIn(zone::back) > 0 && extra.size() == 1 &&
        extra.front() > Point(12) && plays.better.stonesIn(zone::anchorage) == 0)
        found.push_back({Motif::HitAndRun, Idea::Hit, 0.15 + 0.015 * (ground - otherGround), extra});
    else if (!zone::home.has(extra.front()) && extra.size() > 1 &&
             (isRaceOpen(plays.worse) || !isForTheGammon(plays)))
        found.push_back({Motif::DoubleHit, Idea::Hit, 0.2 + 0.015 * (ground - otherGround), extra,
                         static_cast<int>(extra.size()), ground - otherGround});
    else if (!zone::home.has(extra.front()))
        found.push_back(argumentForOuterHit(plays, extra, ground - otherGround));
    else
        argueForHomeHit(plays, extra.front(), found);

    const bool isContested =
        plays.better.stones(barPoint) == 1 && stragglersOf(plays.before) > 1 && plays.better.holds(Point(8));
    if (extra.front() == barPoint && isContested && plays.before.theirs().anchors().empty())
        found.push_back({Motif::FightForPoint, Idea::Prime, 0.25, {barPoint}});
    return found;
}

} // namespace parlour::backgammon
