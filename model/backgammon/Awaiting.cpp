#include "model/backgammon/Awaiting.h"

namespace parlour::backgammon {

Awaiting awaitingIn(const MatchState& state, const Seats& seats)
{
    const Game& game = state.game();
    if (state.isPositionUnknown())
        return Awaiting::Nothing;
    if (game.matchWinner())
        return Awaiting::NextMatch;
    if (game.phase == Phase::Over)
        return Awaiting::NextGame;
    // The opening roll is both sides', so a person makes it.
    if (game.phase == Phase::Opening)
        return Awaiting::Roll;
    if (seats[game.toAct()] != person)
        return Awaiting::Computer;
    if (game.resignation)
        return Awaiting::AnswerToResignation;
    if (game.phase == Phase::Doubled)
        return Awaiting::AnswerToDouble;
    if (game.phase == Phase::ToRoll)
        return Awaiting::Roll;
    return Awaiting::Play;
}

} // namespace parlour::backgammon
