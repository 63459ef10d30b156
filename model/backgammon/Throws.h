#pragma once

#include "model/backgammon/rules/Position.h"

namespace parlour::backgammon {

using Throw = PerSide<Die>;

/// The fair throws of one match, in order. Each is made once, so one that is undone comes again.
class Throws {
public:
    explicit Throws(std::vector<Throw> made = {}) : m_made(std::move(made)) {}

    /// The throw that follows `count` others. If it is a new one, `dice` make it.
    Throw after(int count, const DiceSource& dice)
    {
        assert(count >= 0 && count <= std::ssize(m_made));
        if (count == std::ssize(m_made))
            m_made.push_back({{dice(), dice()}});
        return m_made[count];
    }

    /// Those that have been made after the first `count`.
    std::vector<Throw> ahead(int count) const { return {m_made.begin() + count, m_made.end()}; }

private:
    std::vector<Throw> m_made;
};

} // namespace parlour::backgammon
