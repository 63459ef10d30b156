#include "model/backgammon/engine/Endgame.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/CubeModel.h"
#include "model/backgammon/engine/Searcher.h"

#include <algorithm>

namespace parlour::backgammon {

bool Endgame::covers(const Position& position)
{
    return std::ranges::all_of(bothSides, [&position](Side side) {
        const int stones = Position::stonesPerSide - position.stones(side, Point::off());
        return BearOff::isHome(position, side) && stones <= mostStones && position.pips(side) <= mostPips;
    });
}

Endgame::Home& Endgame::homeOf(const Position& position, Side side)
{
    const auto [found, isNew] = m_homes[side].try_emplace(BearOff::numberOf(position, side));
    Home& home = found->second;
    if (!isNew || position.hasWon(side))
        return home;
    for (const Roll roll : allRolls) {
        std::vector<Home*> reached;
        for (const Play& play : legalPlays(position, side, roll))
            reached.push_back(&homeOf(play.result, side));
        home.next.push_back(std::move(reached));
    }
    return home;
}

Value Endgame::beforeRoll(const Position& position, Side side)
{
    assert(covers(position));
    return beforeRoll(homeOf(position, side), homeOf(position, opponent(side)), side);
}

Value Endgame::beforeRoll(Home& own, Home& theirs, Side side)
{
    if (theirs.next.empty())
        return valueAtAGlance(m_stakes, side, {Chances::won(Margin::Single).flipped()});
    Value mean;
    for (std::size_t roll = 0; roll < own.next.size(); ++roll) {
        Value best = afterPlay(*own.next[roll].front(), theirs, side);
        for (Home* other : std::span(own.next[roll]).subspan(1))
            best.raiseTo(afterPlay(*other, theirs, side));
        mean.add(best, allRolls[roll].share());
    }
    return mean;
}

const Value& Endgame::afterPlay(Home& own, Home& theirs, Side mover)
{
    if (const auto known = own.values.find(&theirs); known != own.values.end())
        return known->second;
    const Value value = valueToMover(beforeRoll(theirs, own, opponent(mover)), m_stakes, mover);
    return own.values.emplace(&theirs, value).first->second;
}

} // namespace parlour::backgammon
