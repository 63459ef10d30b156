#include "model/backgammon/rules/Position.h"

namespace parlour::backgammon {

Position Position::start(Variant variant)
{
    Position position;
    const auto placeBoth = [&position](int point, int count) {
        for (const Side side : bothSides)
            position.place(side, Point(point), count);
    };
    if (variant == Variant::Longgammon) {
        placeBoth(24, stonesPerSide);
        return position;
    }
    placeBoth(24, 2);
    placeBoth(13, 5);
    placeBoth(8, 3);
    placeBoth(6, 5);
    if (variant == Variant::Nackgammon) {
        placeBoth(13, 4);
        placeBoth(6, 4);
        placeBoth(23, 2);
    }
    return position;
}

Point Position::rearmost(Side side) const
{
    int number = Point::bar().number();
    while (number > 0 && m_stones[side][number] == 0)
        --number;
    return Point(number);
}

std::vector<Point> Position::occupiedBehind(Side side, Point point) const
{
    std::vector<Point> points;
    for (int number = Point::bar().number(); number > point.number(); --number) {
        if (m_stones[side][number] > 0)
            points.emplace_back(number);
    }
    return points;
}

std::vector<Point> Position::blots(Side side) const
{
    const Point rearmostFoe = rearmost(opponent(side)).opposite();
    std::vector<Point> points;
    for (const Point point : occupiedBehind(side, rearmostFoe)) {
        if (point.isOnBoard() && stones(side, point) == 1)
            points.push_back(point);
    }
    return points;
}

int Position::pips(Side side) const
{
    int sum = 0;
    for (int number = 1; number < Point::count; ++number)
        sum += number * m_stones[side][number];
    return sum;
}

void Position::place(Side side, Point point, int count)
{
    const int off = stones(side, Point::off()) + stones(side, point) - count;
    assert(point != Point::off() && count >= 0 && off >= 0);
    m_stones[side][point.number()] = static_cast<std::uint8_t>(count);
    m_stones[side][0] = static_cast<std::uint8_t>(off);
}

Position Position::swapped() const
{
    Position position = *this;
    std::swap(position.m_stones[Side::White], position.m_stones[Side::Red]);
    return position;
}

} // namespace parlour::backgammon
