#pragma once

#include "model/backgammon/rules/Position.h"

#include <vector>

namespace parlour::backgammon {

using Points = std::vector<Point>;

/// A stretch of the board, in one side's numbering.
struct Zone {
    int lowest;
    int highest;

    /// Furthest from home first. A zone may reach past either end of the board.
    Points points() const;
    constexpr bool has(Point point) const { return point.number() >= lowest && point.number() <= highest; }
};

namespace zone {
inline constexpr Zone home{1, 6};
/// Where stones can do little more than wait to be borne off.
inline constexpr Zone deep{1, 2};
/// The points that are most worth making.
inline constexpr Zone good{4, 7};
/// Where a hit gains ground.
inline constexpr Zone beyondHome{7, 24};
/// From where stones bear on the home, and where a prime is built.
inline constexpr Zone front{1, 11};
inline constexpr Zone blockade{7, 11};
inline constexpr Zone outfield{12, 17};
/// The other side's home and bar point, where a point is an anchor.
inline constexpr Zone anchorage{18, 24};
/// The same and the bar, where a stone is still under fire.
inline constexpr Zone inReach{18, 25};
/// All but the other side's home.
inline constexpr Zone onTheWay{1, 18};
/// Where a stone that is hit loses much.
inline constexpr Zone exposed{1, 17};
/// The other side's home, and the bar.
inline constexpr Zone back{19, 25};
} // namespace zone

/// What anyone can count on the board for one side. Points are in its numbering, furthest from home first.
class Shape {
public:
    Shape(const Position& position, Side side) : m_position(position), m_side(side) {}

    const Position& position() const { return m_position; }
    Side side() const { return m_side; }
    /// The same board, for the other side.
    Shape theirs() const { return {m_position, opponent(m_side)}; }

    int stones(Point point) const { return m_position.stones(m_side, point); }
    int stonesIn(Zone zone) const;
    /// Those that have yet to pass all of `theirPoints`, which are in the other side's numbering.
    int stonesBehind(const Points& theirPoints) const;
    int onBar() const { return stones(Point::bar()); }
    int borneOff() const { return stones(Point::off()); }
    Point rearmost() const { return m_position.rearmost(m_side); }
    /// Where the other side's last stone stands. From the bar, every point lies ahead of it.
    Point theirRearmost() const { return theirs().rearmost().opposite(); }
    bool hasContact() const { return rearmost() > theirRearmost(); }
    int pips() const { return m_position.pips(m_side); }
    /// By how many pips it is ahead.
    int lead() const { return theirs().pips() - pips(); }

    bool holds(Point point) const { return point.isOnBoard() && stones(point) >= 2; }
    Points heldIn(Zone zone) const;
    Points loneIn(Zone zone) const;
    Points occupiedIn(Zone zone) const;
    int homePoints() const { return static_cast<int>(heldIn(zone::home).size()); }
    /// Those that the other side has yet to pass.
    Points anchors() const;
    /// Whether the other side is on the bar, and will seldom get all of a roll to play.
    bool shutsOut() const { return theirs().onBar() >= (homePoints() >= 4 ? 1 : 2); }
    /// Whether it leads, and has an anchor of the other side's to get by.
    bool leadsAgainstAnAnchor() const { return lead() > 0 && !theirs().anchors().empty(); }
    /// Whether so few stones are left that a hit is all that could cost it a gammon.
    bool isNearlyOff() const { return borneOff() >= 10; }
    /// Whether its stones lie too deep or in too tall a pile to block or attack.
    bool isWrecked() const;
    /// Whether the other side has stones enough left to attack or block one on `point`.
    bool isThreatenedOn(Point point) const
    {
        return theirs().stonesIn({point.opposite().number() + 1, 24}) >= 4;
    }
    /// The longest row of points in front of an opposing stone.
    Points prime() const { return longestRowBeyond(theirRearmost()); }
    Points longestRowBeyond(Point last) const;
    /// How long a row in front of the other side's last stone would be, with `point` in it.
    int primeWith(Point point) const;
    /// Lone stones that an opposing stone has yet to pass.
    Points blots() const { return m_position.blots(m_side); }

    /// In how many of 36 throws the other side can hit.
    int shots() const;
    int shotsIn(Zone zone) const;
    int shotsAt(Point blot) const { return shotsIn({blot.number(), blot.number()}); }
    /// In how many of 36 throws stones that hold no point could reach `point`, and so make it.
    int throwsThatMake(Point point) const;
    /// In how many of 36 throws every play leaves a blot.
    int throwsThatLeaveABlot() const;
    /// In how many of 36 throws it could be rid of its back stones.
    int throwsThatEscape() const;
    /// In how many of 36 throws it could get one of them out, and keep its anchors.
    int throwsThatFreeAStone() const;
    /// In how many of 36 throws it could bear a stone off.
    int throwsThatBearOff() const;
    /// In how many of 36 throws it could bear off all that it has left.
    int throwsThatFinish() const;
    /// In how many of 36 throws some die would take no stone off.
    int throwsThatMiss() const;
    /// The pips that it can play outside the other side's home before a point up to the 8 has to break.
    int sparePips() const;
    /// The fewest rolls, none of them a double, that could bear all its stones off.
    int fewestRolls() const;
    /// How often its stones still have to cross into the next quarter before all are home.
    int crossovers() const;
    int pipsToHome() const;
    /// The pips that low stacks and high gaps will waste in the bear-off, by Tom Keith's count.
    int wastage() const;

private:
    Position m_position;
    Side m_side;
};

/// Those of `points` that `others` lacks.
Points without(Points points, const Points& others);

} // namespace parlour::backgammon
