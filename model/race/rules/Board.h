#pragma once

#include "model/common/rules/Die.h"

#include <array>
#include <span>
#include <vector>

namespace parlour::race {

/// What a square does to a kid who lands on it.
enum class Kind : std::uint8_t { Start, Plain, BackOne, MissTurn, ToStart, Spring, RollAgain, Finish };
inline constexpr std::array allKinds{Kind::Start,   Kind::Plain,  Kind::BackOne,   Kind::MissTurn,
                                     Kind::ToStart, Kind::Spring, Kind::RollAgain, Kind::Finish};

/// A place on the board. The start is 0.
struct Square {
    int number = 0;

    constexpr auto operator<=>(const Square&) const = default;
};

/// Where one roll takes a kid.
struct Move {
    Square from;
    Die die;
    /// Where the hopping ends: the finish at the furthest.
    Square landed;
    /// Where any sliding back ends.
    Square slidTo;
    /// The kind of `slidTo`, which has the last word.
    Kind effect = Kind::Plain;
    /// Where the kid is when all that is over.
    Square to;
    bool finishes = false;

    int slides() const { return landed.number - slidTo.number; }
    bool rollsAgain() const { return effect == Kind::RollAgain; }
    bool operator==(const Move&) const = default;
};

/// A row of squares from the start to the finish.
class Board {
public:
    static constexpr int maxSquares = 10'000;
    /// A spring throws a kid at least so many squares, unless the finish is nearer.
    static constexpr int springReach = 3;

    /// `between` holds the squares other than the start and the finish.
    explicit Board(std::span<const Kind> between = {});

    int size() const { return static_cast<int>(m_kinds.size()); }
    Square finish() const { return {size() - 1}; }
    Kind operator[](Square square) const { return m_kinds[square.number]; }
    const std::vector<Kind>& kinds() const { return m_kinds; }

    Move move(Square from, Die die) const;

    bool operator==(const Board&) const = default;

private:
    std::vector<Kind> m_kinds;
    /// For each square, where sliding back from it ends.
    std::vector<Square> m_slideEnds;
    /// For each square, the first plain one from there on, or else the finish.
    std::vector<Square> m_nextPlain;
};

} // namespace parlour::race
