#pragma once

#include "model/backgammon/engine/Evaluator.h"

#include <stop_token>

namespace parlour::backgammon {

/// How many rolls are looked ahead.
enum class Depth : std::uint8_t { Glance, OnePly, TwoPly };

/// A position with its side on roll, and what follows each roll if it is played best.
struct Outlook {
    Position position;
    Side side;
    /// For `side`. Where anything follows, they are the mean of that.
    Chances chances;
    /// One for each of `allRolls`; none where the search has ended.
    std::vector<Outlook> next = {};
};

/// Looks ahead, for plays and for the cube alike. Each thread needs its own.
class Search {
public:
    /// Where a line ends before its depth. A play needs only chances, which the bear-off table knows; the
    /// cube can still be turned there.
    enum class Until : std::uint8_t { ChancesAreKnown, GameIsOver };

    explicit Search(const Weights& weights, std::stop_token stop = {})
        : m_evaluator(weights), m_stop(std::move(stop))
    {}

    Evaluator& evaluator() { return m_evaluator; }

    /// What follows `start`, with `payoffs` for its side. None if the search is stopped before it is through.
    std::optional<Outlook> lookAhead(Outlook start, const Payoffs& payoffs, Depth depth, Until until);

private:
    /// Returns whether it got through.
    bool grow(Outlook& outlook, const Payoffs& payoffs, int plies, Until until);

    Evaluator m_evaluator;
    std::stop_token m_stop;
};

} // namespace parlour::backgammon
