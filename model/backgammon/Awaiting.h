#pragma once

#include "model/backgammon/MatchState.h"
#include "model/backgammon/Seats.h"

namespace parlour::backgammon {

/// What a match waits for. All but `Computer` are up to a person.
enum class Awaiting : std::uint8_t {
    /// An earlier event is shown, and nothing goes on until the present is.
    Present,
    Computer,
    /// The computer has chosen not to double, and the real dice are to be rolled for it.
    ComputersDice,
    /// Or a double in its place.
    Roll,
    /// A move, or the end of the turn.
    Play,
    AnswerToDouble,
    AnswerToResignation,
    NextGame,
    /// The match is over.
    NextMatch,
    /// The position is not known, so the game cannot go on.
    Nothing,
};

/// What `state` waits for, as far as the rules and the seats tell.
Awaiting awaitingIn(const MatchState& state, const Seats& seats);

} // namespace parlour::backgammon
