#pragma once

#include "model/race/rules/Party.h"

#include <QString>

namespace parlour::race {

enum class Colour { Blue, Orange, Green, Purple, Pink, Teal };
inline constexpr std::array allColours{Colour::Blue,   Colour::Orange, Colour::Green,
                                       Colour::Purple, Colour::Pink,   Colour::Teal};

/// Who plays a kid.
struct Player {
    /// Empty for the usual one.
    QString name = {};
    Colour colour = Colour::Blue;
    bool rollsItself = false;

    bool operator==(const Player&) const = default;
};

using Players = PerKid<Player>;
inline constexpr int mostStars = 9999;

inline Players usualPlayers()
{
    return {{Player{.colour = Colour::Blue}, Player{.colour = Colour::Orange},
             Player{.colour = Colour::Purple}, Player{.colour = Colour::Pink}}};
}

/// `players` with `player` as `kid`. Whoever wore that colour gets the one that is left.
inline Players withPlayer(Players players, Kid kid, const Player& player)
{
    for (const Kid other : allKids) {
        if (players[other].colour == player.colour)
            players[other].colour = players[kid].colour;
    }
    players[kid] = player;
    return players;
}

} // namespace parlour::race
