#include "model/backgammon/record/Checks.h"

#include "model/backgammon/rules/Plays.h"

namespace parlour::backgammon {

bool isInTurn(const Game& game, Side side)
{
    if (game.phase == Phase::Doubled)
        return false;
    if (game.phase == Phase::Opening || game.side == side)
        return true;
    const auto canMove = [&game](Roll roll) { return !legalPlays(game.position, game.side, roll).empty(); };
    return std::ranges::none_of(allRolls, canMove);
}

std::optional<Fault> faultOfDouble(const Game& game, Side side, int value)
{
    Game asked = game;
    if (game.phase != Phase::Opening)
        asked = game.withRoll(side, std::nullopt);

    // Turning a dead cube is useless, not illegal.
    const auto refusal = asked.whyNoDouble();
    if (refusal && refusal != CubeRefusal::Dead)
        return fault::DoubleNotAllowed{side, asked, *refusal};
    if (value != 2 * game.cube.value)
        return fault::WrongCubeValue{side, game.cube.value, value};
    if (!isInTurn(game, side))
        return fault::DoubleOutOfTurn{side, game};
    return std::nullopt;
}

bool isPossibleAward(const Game& ended, int points)
{
    assert(ended.victory);
    const Victory& victory = *ended.victory;
    const int cube = ended.cube.value;
    const bool isResigned = victory.ending == Ending::Resigned;
    if (points == victory.points)
        return true;
    if (isResigned && points > 0 && points <= 3 * cube && points % cube == 0)
        return true;

    // The Jacoby rule is seldom declared.
    if (!ended.terms.length)
        return !ended.cube.owner && (points == 1 || points == static_cast<int>(victory.margin));

    // Sites differ on whether points stop at the match's length, and a forfeit gets all that is left.
    const int needed = *ended.terms.length - ended.score[victory.winner];
    int most = victory.points;
    if (isResigned)
        most = std::max(3 * cube, *ended.terms.length);
    return points >= needed && points <= most;
}

} // namespace parlour::backgammon
