#include "model/backgammon/record/Sides.h"

#include "model/backgammon/record/Checks.h"
#include "model/backgammon/rules/Judge.h"

namespace parlour::backgammon {
namespace {

template <typename Holds>
std::optional<Side> onlySideThat(Holds holds)
{
    const bool holdsForWhite = holds(Side::White);
    if (holdsForWhite == holds(Side::Red))
        return std::nullopt;
    return holdsForWhite ? Side::White : Side::Red;
}

/// Whether the board and the cube allow it, whoever's turn it is.
bool fits(const Game& game, const Action& action, Side side)
{
    const Game asked = game.withRoll(side, std::nullopt);
    if (action.is<action::Double>())
        return asked.cube.owner != opponent(side);
    const auto* play = std::get_if<action::Play>(&action.what);
    if (!play)
        return true;
    const Turn turn(game.position, side, play->roll);
    if (const auto* moves = std::get_if<action::Play::Moves>(&play->made))
        return judge(turn, *moves, Extent::Whole).has_value();
    return turn.isComplete();
}

} // namespace

std::optional<Side> actorOf(const Game& game, const Action& action, bool isTurnOpen)
{
    if (action.is<action::Take>() || action.is<action::Drop>() || action.is<action::Beaver>())
        return game.phase == Phase::Doubled ? std::optional(game.toAct()) : std::nullopt;

    const auto isDue = [&](Side side) { return isTurnOpen || isInTurn(game, side); };
    if (const auto fitting = onlySideThat([&](Side side) { return fits(game, action, side); }))
        return isDue(*fitting) ? fitting : std::nullopt;
    // On a board that is closed for both, a roll with no play is that of the side on roll.
    if (game.phase == Phase::ToRoll && !isTurnOpen && action.is<action::Play>() &&
        fits(game, action, game.side))
        return game.side;
    return onlySideThat(isDue);
}

std::optional<Side> winnerOf(const Game& game, const action::Win& win, std::optional<PerSide<int>> nextScore)
{
    if (nextScore)
        return onlySideThat([&](Side side) { return (*nextScore)[side] != game.score[side]; });
    if (!win.endsMatch || !win.points || !game.terms.length)
        return std::nullopt;
    return onlySideThat([&](Side side) { return game.score[side] + *win.points >= *game.terms.length; });
}

} // namespace parlour::backgammon
