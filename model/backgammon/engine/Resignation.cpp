#include "model/backgammon/engine/Resignation.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Weights.h"

namespace parlour::backgammon {

namespace {

int dividedUp(int count, int each)
{
    return (count + each - 1) / each;
}

/// How many sixes bring all of a side's stones to `goal` or past it.
int sixesTo(Point goal, const Position& position, Side side)
{
    int sixes = 0;
    for (const Point point : position.occupiedBehind(side, goal))
        sixes += position.stones(side, point) * dividedUp(point.number() - goal.number(), Die::faces);
    return sixes;
}

int rollsAtWorst(const Position& position, Side side)
{
    if (BearOff::isHome(position, side))
        return BearOff::table().rollsAtWorst(position, side);
    // Every roll takes three or more off this sum.
    const int stones = Position::stonesPerSide - position.stones(side, Point::off());
    return dividedUp(position.pips(side) + stones, 3);
}

} // namespace

std::optional<Margin> certainLoss(const Game& game)
{
    const Position& position = game.position;
    const Side winner = opponent(game.side);
    if (stageOf(position) == Stage::Contact || position.isOver())
        return std::nullopt;

    const int mostSixes = 4 * rollsAtWorst(position, winner);
    if (sixesTo(Point::off(), position, game.side) <= mostSixes)
        return std::nullopt;

    const Margin worst = marginOf(position, winner);
    Margin least = Margin::Single;
    if (worst > Margin::Single && sixesTo(Point(Point::homeSize), position, game.side) + 1 > mostSixes)
        least = Margin::Gammon;
    if (sixesTo(Point(Point::homeSize + 1).opposite(), position, game.side) > mostSixes)
        least = worst;

    const Stakes stakes = stakesOf(game);
    if (stakes.ofWin(winner, least, stakes.cube()) != stakes.ofWin(winner, worst, stakes.cube()))
        return std::nullopt;
    return least;
}

} // namespace parlour::backgammon
