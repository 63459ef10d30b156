#pragma once

#include "model/backgammon/engine/Value.h"
#include "model/backgammon/rules/Plays.h"

#include <unordered_map>

namespace parlour::backgammon {

/// A two-sided table of the last rolls of a bear-off, with the best plays and doubles of both sides at the
/// given stakes. It is worked out as far as it is asked.
class Endgame {
public:
    static constexpr int mostStones = 6;
    static constexpr int mostPips = 24;

    explicit Endgame(const Stakes& stakes) : m_stakes(stakes) {}

    /// Whether both sides are home, with no more stones and pips than that.
    static bool covers(const Position& position);

    /// For `side`, if it rolls now and does not double.
    Value beforeRoll(const Position& position, Side side);

private:
    /// One side's stones.
    struct Home {
        /// For each of `allRolls`, the homes that it can lead to. None once all stones are off.
        std::vector<std::vector<Home*>> next;
        /// The mover's value if it leaves itself this home, for each home of the other side.
        std::unordered_map<const Home*, Value> values;
    };

    Home& homeOf(const Position& position, Side side);
    Value beforeRoll(Home& own, Home& theirs, Side side);
    const Value& afterPlay(Home& own, Home& theirs, Side mover);

    Stakes m_stakes;
    PerSide<std::unordered_map<int, Home>> m_homes;
};

} // namespace parlour::backgammon
