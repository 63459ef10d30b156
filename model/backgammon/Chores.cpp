#include "model/backgammon/Chores.h"

#include "model/backgammon/rules/Shortcuts.h"

#include <algorithm>

namespace parlour::backgammon {

std::optional<Decision> choreIn(const MatchState& state, Shortcuts shortcuts)
{
    const Game& game = state.game();
    const Turn& turn = state.turn();
    if (game.resignation)
        return std::nullopt;
    if (game.phase == Phase::ToRoll && shortcuts.testFlag(Shortcut::Roll) && game.whyNoDouble())
        return Decision{Decision::Kind::Roll};
    if (game.phase != Phase::Moving)
        return std::nullopt;

    std::optional<Steps> play;
    if (shortcuts.testFlag(Shortcut::ForcedPlay))
        play = forcedPlay(turn);
    if (!play && shortcuts.testFlag(Shortcut::BearOff))
        play = plainBearOff(turn);
    // Whoever has begun in another way is left to finish.
    if (!play || std::ranges::mismatch(turn.steps(), *play).in1 != turn.steps().end())
        return std::nullopt;
    return Decision{Decision::Kind::Play, *play};
}

} // namespace parlour::backgammon
