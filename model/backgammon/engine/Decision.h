#pragma once

#include "model/backgammon/rules/Game.h"

namespace parlour::backgammon {

/// What a player does in a game that is lost for certain.
enum class Resigning : std::uint8_t { Offers, PlaysOn };

/// What the side that is to act does next.
struct Decision {
    /// To agree is to take a double or to accept a resignation.
    enum class Kind : std::uint8_t { Roll, Double, Play, Agree, Decline, Resign };

    Kind kind;
    Steps steps = {};
    /// Of a resignation.
    Margin margin = Margin::Single;
};

} // namespace parlour::backgammon
