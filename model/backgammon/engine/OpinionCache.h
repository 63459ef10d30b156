#pragma once

#include "model/backgammon/engine/Chances.h"
#include "model/backgammon/rules/Position.h"

#include <vector>

namespace parlour::backgammon {

/// Remembers the latest opinions, since different rolls and orders of rolls lead to the same positions.
class OpinionCache {
public:
    /// `evaluate()` is called unless the opinion on `position`, as `mover` has left it, is known.
    template <typename Evaluate>
    Opinion find(const Position& position, Side mover, const Evaluate& evaluate)
    {
        const std::uint64_t key = keyOf(position, mover);
        Entry& entry = m_entries[key >> (64 - bits)];
        if (entry.key != key)
            entry = {key, evaluate()};
        return entry.opinion;
    }

private:
    static constexpr int bits = 14;

    struct Entry {
        std::uint64_t key = 0;
        Opinion opinion;
    };

    /// Two positions share one about once in 2^64 times.
    static std::uint64_t keyOf(const Position& position, Side mover);

    std::vector<Entry> m_entries{std::size_t{1} << bits};
};

} // namespace parlour::backgammon
