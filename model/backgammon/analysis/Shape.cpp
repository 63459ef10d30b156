#include "model/backgammon/analysis/Shape.h"

#include "model/backgammon/rules/Plays.h"

#include <algorithm>
#include <functional>

namespace parlour::backgammon {
namespace {

template <typename Test>
Points pointsWhere(Zone zone, const Test& test)
{
    Points points = zone.points();
    std::erase_if(points, std::not_fn(test));
    return points;
}

/// In how many of 36 throws `side` has a play whose result passes `test`.
template <typename Test>
int throwsWithAPlay(const Position& position, Side side, const Test& test)
{
    int throws = 0;
    std::vector<Play> plays;
    for (const Roll roll : allRolls) {
        generatePlays(position, side, roll, plays);
        if (plays.empty() ? test(position) : std::ranges::any_of(plays, test, &Play::result))
            throws += roll.ways();
    }
    return throws;
}

/// How many stones that hold no point `roll` can bring to `point`.
int sparesThatReach(const Shape& shape, Point point, Roll roll)
{
    const auto sparesAt = [&](int pips) {
        if (point.number() + pips >= Point::bar().number())
            return 0;
        const Point from(point.number() + pips);
        return shape.stones(from) - (shape.holds(from) ? 2 : 0);
    };
    const auto isOpenAt = [&](int pips) {
        return point.number() + pips < Point::bar().number() &&
               !shape.theirs().holds(Point(point.number() + pips).opposite());
    };
    const int high = roll.high().pips();
    const int low = roll.low().pips();
    if (high != low) {
        const int direct = std::min(1, sparesAt(high)) + std::min(1, sparesAt(low));
        const bool comesWithBoth = sparesAt(high + low) > 0 && (isOpenAt(high) || isOpenAt(low));
        return std::max(direct, comesWithBoth ? 1 : 0);
    }
    int brought = 0;
    int movesLeft = 4;
    for (int moves = 1; moves <= movesLeft && isOpenAt(moves * high); ++moves) {
        const int count = std::min(sparesAt(moves * high), movesLeft / moves);
        brought += count;
        movesLeft -= count * moves;
    }
    return brought;
}

} // namespace

Points Zone::points() const
{
    Points all;
    for (int number = std::min(highest, Point::bar().number()); number >= std::max(lowest, 0); --number)
        all.emplace_back(number);
    return all;
}

int Shape::stonesIn(Zone zone) const
{
    int count = 0;
    for (const Point point : zone.points())
        count += stones(point);
    return count;
}

Points Shape::heldIn(Zone zone) const
{
    return pointsWhere(zone, [this](Point point) { return holds(point); });
}

Points Shape::loneIn(Zone zone) const
{
    return pointsWhere(zone, [this](Point point) { return point.isOnBoard() && stones(point) == 1; });
}

Points Shape::occupiedIn(Zone zone) const
{
    return pointsWhere(zone, [this](Point point) { return stones(point) > 0; });
}

Points Shape::anchors() const
{
    return pointsWhere(zone::anchorage,
                       [this](Point point) { return holds(point) && point > theirRearmost(); });
}

Points Shape::longestRowBeyond(Point last) const
{
    Points longest;
    Points row;
    for (const Point point : zone::front.points()) {
        if (holds(point) && point > last)
            row.push_back(point);
        else
            row.clear();
        if (row.size() > longest.size())
            longest = row;
    }
    return longest;
}

int Shape::primeWith(Point point) const
{
    if (point <= theirRearmost())
        return 0;
    int low = point.number();
    int high = point.number();
    while (Point(low - 1) > theirRearmost() && holds(Point(low - 1)))
        --low;
    while (high < zone::front.highest && holds(Point(high + 1)))
        ++high;
    return high - low + 1;
}

int Shape::shots() const
{
    return throwsWithAPlay(m_position, opponent(m_side),
                           [this](const Position& after) { return Shape(after, m_side).onBar() > onBar(); });
}

int Shape::shotsIn(Zone zone) const
{
    return throwsWithAPlay(m_position, opponent(m_side), [&](const Position& after) {
        return Shape(after, m_side).stonesIn(zone) < stonesIn(zone);
    });
}

int Shape::throwsThatMake(Point point) const
{
    int throws = 0;
    for (const Roll roll : allRolls) {
        if (stones(point) + sparesThatReach(*this, point, roll) >= 2)
            throws += roll.ways();
    }
    return throws;
}

int Shape::throwsThatLeaveABlot() const
{
    constexpr int allThrows = Die::faces * Die::faces;
    return allThrows - throwsWithAPlay(m_position, m_side,
                                       [this](const Position& after) { return after.blots(m_side).empty(); });
}

int Shape::throwsThatEscape() const
{
    return throwsWithAPlay(m_position, m_side,
                           [this](const Position& after) { return !zone::back.has(after.rearmost(m_side)); });
}

int Shape::throwsThatFreeAStone() const
{
    const Points kept = heldIn({zone::back.lowest, 22});
    return throwsWithAPlay(m_position, m_side, [&](const Position& result) {
        const Shape after(result, m_side);
        return after.stonesIn(zone::back) < stonesIn(zone::back) &&
               without(kept, after.heldIn(zone::back)).empty();
    });
}

int Shape::throwsThatBearOff() const
{
    return throwsWithAPlay(m_position, m_side, [this](const Position& after) {
        return Shape(after, m_side).borneOff() > borneOff();
    });
}

int Shape::throwsThatFinish() const
{
    return throwsWithAPlay(m_position, m_side, [](const Position& after) { return after.isOver(); });
}

int Shape::throwsThatMiss() const
{
    int throws = 0;
    for (const Roll roll : allRolls) {
        const int wanted = std::min(Position::stonesPerSide, borneOff() + (roll.isDouble() ? 4 : 2));
        const auto misses = [&](const Play& play) { return Shape(play.result, m_side).borneOff() < wanted; };
        if (std::ranges::all_of(legalPlays(m_position, m_side, roll), misses))
            throws += roll.ways();
    }
    return throws;
}

int Shape::fewestRolls() const
{
    const int dice = crossovers() + Position::stonesPerSide - borneOff();
    return (dice + 1) / 2;
}

int Shape::stonesBehind(const Points& theirPoints) const
{
    return theirPoints.empty()
               ? 0
               : stonesIn({theirPoints.front().opposite().number() + 1, Point::bar().number()});
}

int Shape::wastage() const
{
    const auto above = [this](int point, int height) { return std::max(0, stones(Point(point)) - height); };
    const Zone high{4, std::min(Point::homeSize, rearmost().number())};
    const auto gaps = static_cast<int>(without(high.points(), occupiedIn(high)).size());
    return 2 * above(1, 1) + above(2, 1) + above(3, 3) + gaps;
}

bool Shape::isWrecked() const
{
    const bool hasAPile =
        std::ranges::any_of(Zone{1, 5}.points(), [this](Point point) { return stones(point) >= 7; });
    return homePoints() <= 3 && (hasAPile || stonesIn({1, 3}) >= 9);
}

int Shape::sparePips() const
{
    // A stone is of use as far as the middle of the home.
    constexpr int lastUseful = 3;
    int pips = 0;
    for (const Point point : Zone{lastUseful + 1, zone::anchorage.lowest}.points()) {
        const bool isNeeded = holds(point) && point.number() <= 8;
        pips += (stones(point) - (isNeeded ? 2 : 0)) * (point.number() - lastUseful);
    }
    return pips;
}

int Shape::crossovers() const
{
    int count = 0;
    for (const Point point : Zone{1, Point::bar().number()}.points())
        count += stones(point) * ((point.number() - 1) / Point::homeSize);
    return count;
}

int Shape::pipsToHome() const
{
    int pips = 0;
    for (const Point point : Zone{Point::homeSize + 1, Point::bar().number()}.points())
        pips += stones(point) * (point.number() - Point::homeSize);
    return pips;
}

Points without(Points points, const Points& others)
{
    std::erase_if(points, [&](Point point) { return std::ranges::count(others, point) > 0; });
    return points;
}

} // namespace parlour::backgammon
