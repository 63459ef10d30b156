#pragma once

#include "model/backgammon/rules/Game.h"

#include <variant>

namespace parlour::backgammon {

enum class CubeDeed : std::uint8_t { Kept, Doubled, Taken, Dropped };

/// What a player has done at one decision.
struct Choice {
    /// A play is known by where it leads.
    using Deed = std::variant<Position, CubeDeed>;

    /// With its roll for a play, and with the double on offer for a take or a drop.
    Game game;
    Deed deed;

    bool isPlay() const { return std::holds_alternative<Position>(deed); }
    bool operator==(const Choice&) const = default;
};

} // namespace parlour::backgammon
