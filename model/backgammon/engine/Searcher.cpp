#include "model/backgammon/engine/Searcher.h"

#include "model/backgammon/engine/CubeModel.h"

namespace parlour::backgammon {

Value valueToMover(const Value& beforeRoll, const Stakes& stakes, Side mover)
{
    return beforeRoll.withBestCube(stakes, opponent(mover)).flipped();
}

Value valueToMover(const Opinion& afterPlay, const Stakes& stakes, Side mover)
{
    return valueToMover(valueAtAGlance(stakes, opponent(mover), afterPlay.flipped()), stakes, mover);
}

Value Searcher::beforeRoll(const Position& position, Side side, const Stakes& stakes, int plies)
{
    assert(plies >= 0);
    if (plies == 0 || position.isOver())
        return valueAtAGlance(stakes, side, m_evaluator.after(position, opponent(side)).flipped());
    Value mean;
    for (const Roll roll : allRolls)
        mean.add(bestReply(position, side, roll, stakes, plies - 1).value, roll.share());
    return mean;
}

Reply Searcher::bestReply(const Position& position, Side side, Roll roll, const Stakes& stakes, int plies)
{
    if (plies == 0)
        return choose(position, side, roll, stakes, narrowReach);
    const Play play = choose(position, side, roll, stakes, wideReach).play;
    return {play, valueToMover(beforeRoll(play.result, opponent(side), stakes, plies), stakes, side)};
}

Reply Searcher::choose(const Position& position, Side side, Roll roll, const Stakes& stakes, Reach reach)
{
    std::optional<Reply> best;
    for (const Option& option : m_evaluator.shortlist(position, side, roll, stakes.payoffs(side), reach)) {
        const Value value = valueToMover(option.opinion, stakes, side);
        if (!best || value.worth() > best->value.worth())
            best = {option.play, value};
    }
    return *best;
}

} // namespace parlour::backgammon
