#pragma once

#include "model/common/basics/EnumArray.h"
#include "model/common/rules/Die.h"

#include <vector>

namespace parlour::backgammon {

enum class Side : std::uint8_t { White, Red };
inline constexpr std::array bothSides{Side::White, Side::Red};

constexpr Side opponent(Side side)
{
    return side == Side::White ? Side::Red : Side::White;
}

template <typename Value>
using PerSide = EnumArray<Side, Value, 2>;

/// Where a stone can be, in its owner's numbering: the bar is 25, then 24 down to 1, and 0 is off.
class Point {
public:
    static constexpr int count = 26;
    static constexpr int homeSize = 6;

    constexpr Point() = default;
    constexpr explicit Point(int number) : m_number(static_cast<std::uint8_t>(number))
    {
        assert(number >= 0 && number < count);
    }

    static constexpr Point off() { return Point(0); }
    static constexpr Point bar() { return Point(25); }

    constexpr int number() const { return m_number; }
    constexpr bool isOnBoard() const { return *this != off() && *this != bar(); }
    /// The same point in the other side's numbering.
    constexpr Point opposite() const { return Point(25 - m_number); }
    /// Where `die` takes a stone from here.
    constexpr Point after(Die die) const { return Point(m_number > die.pips() ? m_number - die.pips() : 0); }

    constexpr auto operator<=>(const Point&) const = default;

private:
    std::uint8_t m_number = 0;
};

/// A wish to take a stone from one place to another, valid or not.
struct Move {
    Point from;
    Point to;

    constexpr int distance() const { return from.number() - to.number(); }
    constexpr auto operator<=>(const Move&) const = default;
};

/// One stone moved by one die.
struct Step {
    Point from;
    Point to;
    Die die;
    bool hits = false;

    constexpr bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;

/// The games that differ from backgammon only in where the stones start.
enum class Variant : std::uint8_t { Backgammon, Nackgammon, Longgammon };

/// Where all thirty stones are.
class Position {
public:
    static constexpr int stonesPerSide = 15;

    /// An empty board: every stone is off.
    constexpr Position()
    {
        for (const Side side : bothSides)
            m_stones[side][0] = stonesPerSide;
    }
    static Position start(Variant variant = Variant::Backgammon);

    constexpr int stones(Side side, Point point) const { return m_stones[side][point.number()]; }
    /// How many of the opponent's stones stand on `side`'s `point`.
    constexpr int opposing(Side side, Point point) const
    {
        return point.isOnBoard() ? stones(opponent(side), point.opposite()) : 0;
    }
    constexpr bool isBlocked(Side side, Point point) const { return opposing(side, point) >= 2; }
    /// The counts of one side, by point number.
    constexpr const std::array<std::uint8_t, Point::count>& counts(Side side) const { return m_stones[side]; }

    /// The place of the stone that has furthest to go.
    Point rearmost(Side side) const;
    /// The points behind `point` on which `side` has stones, furthest first.
    std::vector<Point> occupiedBehind(Side side, Point point) const;
    /// The lone stones of `side` that an opposing stone has yet to pass, furthest from home first.
    std::vector<Point> blots(Side side) const;
    int pips(Side side) const;
    bool hasWon(Side side) const { return stones(side, Point::off()) == stonesPerSide; }

    bool isOver() const { return hasWon(Side::White) || hasWon(Side::Red); }

    /// Sets a count, taking from the stones that are off or giving back to them. There must be enough.
    void place(Side side, Point point, int count);
    constexpr void play(Side side, Step step)
    {
        --m_stones[side][step.from.number()];
        ++m_stones[side][step.to.number()];
        if (step.hits) {
            --m_stones[opponent(side)][step.to.opposite().number()];
            ++m_stones[opponent(side)][Point::bar().number()];
        }
    }
    /// The same position with the colours exchanged.
    Position swapped() const;

    constexpr auto operator<=>(const Position&) const = default;

private:
    PerSide<std::array<std::uint8_t, Point::count>> m_stones;
};

} // namespace parlour::backgammon
