#pragma once

#include "model/common/basics/EnumArray.h"

#include <cstdint>

namespace parlour::rps {

enum class Shape : std::uint8_t { Rock, Paper, Scissors };
enum class Outcome : std::uint8_t { Loss, Draw, Win };
/// A line's second letter, whose meaning depends on the part.
enum class Advice : std::uint8_t { X, Y, Z };
enum class Part : std::uint8_t { One, Two };

inline constexpr std::array allShapes{Shape::Rock, Shape::Paper, Shape::Scissors};
inline constexpr std::array bothParts{Part::One, Part::Two};
inline constexpr std::array allOutcomes{Outcome::Win, Outcome::Draw, Outcome::Loss};

template <typename Value>
using PerPart = EnumArray<Part, Value, 2>;

constexpr int points(Shape shape)
{
    return static_cast<int>(shape) + 1;
}

constexpr int points(Outcome outcome)
{
    return static_cast<int>(outcome) * 3;
}

/// One line of a strategy guide. There are nine kinds.
class Round {
public:
    static constexpr int kinds = 9;

    constexpr Round() = default;
    constexpr Round(Shape theirs, Advice advice) : m_theirs(theirs), m_advice(advice) {}
    /// Kinds count from A X to C Z.
    static constexpr Round ofKind(int kind)
    {
        return {static_cast<Shape>(kind / 3), static_cast<Advice>(kind % 3)};
    }

    constexpr int kind() const { return static_cast<int>(m_theirs) * 3 + static_cast<int>(m_advice); }
    constexpr Shape theirs() const { return m_theirs; }
    constexpr Advice advice() const { return m_advice; }

    // Each shape beats the one before it, round a circle of three.
    constexpr Shape mine(Part part) const
    {
        const int advice = static_cast<int>(m_advice);
        return static_cast<Shape>(part == Part::One ? advice : (static_cast<int>(m_theirs) + advice + 2) % 3);
    }
    constexpr Outcome outcome(Part part) const
    {
        return static_cast<Outcome>((static_cast<int>(mine(part)) - static_cast<int>(m_theirs) + 4) % 3);
    }
    constexpr int score(Part part) const { return points(mine(part)) + points(outcome(part)); }

    constexpr bool operator==(const Round&) const = default;

private:
    Shape m_theirs = Shape::Rock;
    Advice m_advice = Advice::X;
};

inline constexpr auto allRounds = [] {
    std::array<Round, Round::kinds> rounds;
    for (int kind = 0; kind < Round::kinds; ++kind)
        rounds[kind] = Round::ofKind(kind);
    return rounds;
}();

} // namespace parlour::rps
