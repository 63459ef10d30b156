#include "model/backgammon/engine/CubeAdvice.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/MatchEquity.h"

#include <cmath>

namespace parlour::backgammon {
namespace {

/// How near to the ideal the doubles that are still to come will be. A short race moves in leaps, and its
/// last rolls leave no time for any.
double liveliness(const Outlook& outlook)
{
    if (outlook.position.isOver())
        return 0;
    if (stageOf(outlook.position) == Stage::Contact)
        return 0.68;
    const double usual = std::clamp(0.55 + outlook.position.pips(outlook.side) / 800.0, 0.6, 0.7);
    if (!BearOff::isHome(outlook.position, outlook.side))
        return usual;
    return usual *
           std::clamp((BearOff::table().meanRolls(outlook.position, outlook.side) - 1.9) / 1.5, 0.0, 1.0);
}

double worthOf(const Outlook& outlook, const Stakes& stakes, Stakes::Turned cube);

double worthIfRolled(const Outlook& outlook, const Stakes& stakes, Stakes::Turned cube)
{
    if (outlook.next.empty()) {
        const double dead = stakes.dead(outlook.side, outlook.chances, cube);
        const double live = stakes.live(outlook.side, outlook.chances, cube);
        return std::lerp(dead, live, liveliness(outlook));
    }
    assert(outlook.next.size() == allRolls.size());
    double mean = 0;
    for (std::size_t index = 0; index < allRolls.size(); ++index)
        mean -= allRolls[index].share() * worthOf(outlook.next[index], stakes, cube);
    return mean;
}

double worthOf(const Outlook& outlook, const Stakes& stakes, Stakes::Turned cube)
{
    const double kept = worthIfRolled(outlook, stakes, cube);
    if (outlook.position.isOver() || !stakes.mayDouble(outlook.side, cube))
        return kept;
    const double taken = worthIfRolled(outlook, stakes, cube.by(outlook.side));
    const double dropped = stakes.ofWin(outlook.side, Margin::Single, cube);
    return std::max(kept, std::min(taken, dropped));
}

} // namespace

CubeAdvice adviseOnCube(Search& search, const Game& game, Depth depth)
{
    const Side side = game.side;
    const Stakes stakes = stakesOf(game);
    const Chances atAGlance = search.evaluator().after(game.position, opponent(side)).flipped();
    const Outlook start{.position = game.position, .side = side, .chances = atAGlance};
    const Outlook outlook =
        search.lookAhead(start, stakes.payoffs(side), depth, Search::Until::GameIsOver).value_or(start);

    const Stakes::Turned cube = stakes.cube();
    return {.chances = outlook.chances,
            .mayDouble = stakes.mayDouble(side, cube),
            .ifKept = stakes.inPoints(side, worthIfRolled(outlook, stakes, cube)),
            .ifTaken = stakes.inPoints(side, worthIfRolled(outlook, stakes, cube.by(side)))};
}

} // namespace parlour::backgammon
