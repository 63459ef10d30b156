#include "model/backgammon/engine/CubeAdvice.h"

#include "model/backgammon/engine/Endgame.h"
#include "model/backgammon/engine/MatchEquity.h"

namespace parlour::backgammon {

Game afterTake(const Game& game)
{
    Game taken = game.withRoll(game.side, std::nullopt);
    taken.cube = {2 * game.cube.value, opponent(game.side)};
    return taken;
}

// Each has a search of its own, since the best plays depend on the cube.
CubeAdvice adviseOnCube(Search& search, const Game& game, Depth depth)
{
    const bool isExact = depth > Depth::Glance && Endgame::covers(game.position) && !game.position.isOver();
    const auto valueAt = [&](const Stakes& stakes) -> std::optional<Value> {
        if (isExact)
            return Endgame(stakes).beforeRoll(game.position, game.side);
        return search.beforeRoll(game.position, game.side, stakes, depth);
    };

    const Stakes stakes = stakesOf(game);
    const Stakes stakesAfter = stakesOf(afterTake(game));
    const auto kept = valueAt(stakes);
    const auto taken = valueAt(stakesAfter);
    if (!kept || !taken)
        return adviseOnCube(search, game, Depth::Glance);
    // Where any loss is the match already, a double that is taken cannot be worse, whatever two searches say.
    const bool isFree = stakes.ofWin(opponent(game.side), Margin::Single, stakes.cube()) ==
                        stakesAfter.ofWin(opponent(game.side), Margin::Single, stakesAfter.cube());
    return {.chances = kept->chances,
            .mayDouble = stakes.mayDouble(game.side, stakes.cube()),
            .ifKept =
                stakes.inPoints(game.side, isFree ? std::min(kept->worth(), taken->worth()) : kept->worth()),
            .ifTaken = stakes.inPoints(game.side, taken->worth()),
            .grounds = {depth, isExact}};
}

} // namespace parlour::backgammon
