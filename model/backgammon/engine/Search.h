#pragma once

#include "model/backgammon/engine/Grounds.h"
#include "model/backgammon/engine/Searcher.h"

#include <deque>
#include <stop_token>

namespace parlour::backgammon {

/// Looks ahead, for plays and for the cube alike. The deepest searches use every core, with the same result
/// as on one.
class Search {
public:
    explicit Search(const Weights& weights, std::stop_token stop = {});

    Evaluator& evaluator() { return m_searchers.front().evaluator(); }

    /// For `side`, if it rolls now and does not double. None if the search is stopped; a glance never is.
    std::optional<Value> beforeRoll(const Position& position, Side side, const Stakes& stakes, Depth depth);

private:
    const Weights& m_weights;
    /// One for each thread.
    std::deque<Searcher> m_searchers;
    std::stop_token m_stop;
};

} // namespace parlour::backgammon
