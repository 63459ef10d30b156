#pragma once

#include "model/backgammon/engine/Evaluator.h"
#include "model/backgammon/engine/Value.h"

namespace parlour::backgammon {

/// A play, and its value for the mover.
struct Reply {
    Play play;
    Value value;
};

/// Looks ahead on one thread. At each roll, either side makes its best play for the cube as it stands, and it
/// may double before it.
class Searcher {
public:
    explicit Searcher(const Weights& weights) : m_evaluator(weights) {}

    Evaluator& evaluator() { return m_evaluator; }

    /// For `side`, if it rolls now and does not double.
    Value beforeRoll(const Position& position, Side side, const Stakes& stakes, int plies);
    /// The best play of `roll`, judged `plies` rolls ahead.
    Reply bestReply(const Position& position, Side side, Roll roll, const Stakes& stakes, int plies);
    /// The best at a glance.
    Reply choose(const Position& position, Side side, Roll roll, const Stakes& stakes, Reach reach);

private:
    Evaluator m_evaluator;
};

/// For the mover, from the value that the other side has if it rolls.
Value valueToMover(const Value& beforeRoll, const Stakes& stakes, Side mover);
Value valueToMover(const Opinion& afterPlay, const Stakes& stakes, Side mover);

} // namespace parlour::backgammon
