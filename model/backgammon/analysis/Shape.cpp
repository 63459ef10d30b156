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

} // namespace

Points Zone::points() const
{
    Points all;
    for (int number = highest; number >= lowest; --number)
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

int Shape::shots() const
{
    return throwsWithAPlay(m_position, opponent(m_side),
                           [this](const Position& after) { return Shape(after, m_side).onBar() > onBar(); });
}

int Shape::shotsAt(Point blot) const
{
    return throwsWithAPlay(m_position, opponent(m_side),
                           [&](const Position& after) { return after.stones(m_side, blot) < stones(blot); });
}

int Shape::throwsThatMake(Point point) const
{
    const Points kept = heldIn({1, 24});
    return throwsWithAPlay(m_position, m_side, [&](const Position& after) {
        const Shape next(after, m_side);
        return next.holds(point) && std::ranges::all_of(kept, [&](Point each) { return next.holds(each); });
    });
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

int Shape::throwsThatFinish() const
{
    return throwsWithAPlay(m_position, m_side, [](const Position& after) { return after.isOver(); });
}

int Shape::fewestRolls() const
{
    const int dice = crossovers() + Position::stonesPerSide - borneOff();
    return (dice + 1) / 2;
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
