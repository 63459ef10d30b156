#pragma once

#include "model/backgammon/rules/Turn.h"

#include <algorithm>

namespace parlour::backgammon {

struct Cube {
    static constexpr int largestExponent = 15;
    static constexpr int largest = 1 << largestExponent;

    int value = 1;
    /// None while it is centred.
    std::optional<Side> owner = {};

    bool operator==(const Cube&) const = default;
};

/// What the players agreed on before the first game.
struct Terms {
    /// The points that win the match; none in play for money.
    std::optional<int> length = {};
    bool hasJacoby = false;
    bool hasCrawford = true;
    /// Kept for IDs and files. Parlour's own games have no beavers.
    bool hasBeavers = false;
    Variant variant = Variant::Backgammon;
    /// The highest that the cube may go: 1 for play without it.
    int cubeLimit = Cube::largest;

    bool operator==(const Terms&) const = default;
};

/// By how much a game is won. The value multiplies the cube.
enum class Margin : std::uint8_t { Single = 1, Gammon, Backgammon };
inline constexpr std::array allMargins{Margin::Single, Margin::Gammon, Margin::Backgammon};
enum class Ending : std::uint8_t { BorneOff, Dropped, Resigned };

struct Victory {
    Side winner;
    Ending ending;
    Margin margin;
    int points;

    bool operator==(const Victory&) const = default;
};

enum class Phase : std::uint8_t { Opening, ToRoll, Moving, Doubled, Over };
enum class CubeRefusal { NotNow, Crawford, NotOwner, Dead };

/// One game of a match at one moment between plays. Each action gives the next.
struct Game {
    Position position = Position::start();
    /// The side on roll. It stays the doubler while a double awaits its answer.
    Side side = Side::White;
    Phase phase = Phase::Opening;
    bool isCrawford = false;
    std::optional<Roll> roll = {};
    /// What the side on roll offers to give up, while the other side thinks about it.
    std::optional<Margin> resignation = {};
    Terms terms = {};
    /// Before this game.
    PerSide<int> score = {};
    Cube cube = {};
    std::optional<Victory> victory = {};

    /// Before the opening roll.
    static Game first(const Terms& terms, PerSide<int> score = {});
    /// A position outside any match.
    static Game at(const Position& position, Side side = Side::White,
                   std::optional<Roll> roll = std::nullopt);

    Turn turn() const { return Turn(position, side, roll); }
    /// The side that has to decide something now.
    Side toAct() const { return phase == Phase::Doubled || resignation ? opponent(side) : side; }
    std::optional<CubeRefusal> whyNoDouble() const;
    /// What a win by `margin` is worth now.
    int pointsFor(Margin margin) const;
    /// With this game, if it is over.
    PerSide<int> finalScore() const;
    std::optional<Side> matchWinner() const;
    /// Whether a side had won the match before this game, so that there can be no such game.
    bool isAfterMatch() const { return terms.length && std::ranges::max(score) >= *terms.length; }

    /// One die each: the higher starts and plays both. After a tie the game is as it was.
    Game opened(PerSide<Die> dice) const;
    Game withRoll(Side mover, std::optional<Roll> dice) const;
    /// Plays `steps` and passes the turn.
    Game played(std::span<const Step> steps) const;
    Game doubled() const;
    Game taken() const;
    Game dropped() const;
    Game offering(std::optional<Margin> offer) const;
    Game resigned(Side loser, Margin margin) const;
    /// The game that follows this one, or that follows at `newScore`.
    Game next() const { return next(finalScore()); }
    Game next(PerSide<int> newScore) const;

    bool operator==(const Game&) const = default;

private:
    Game won(Side winner, Ending ending, Margin margin) const;
};

/// By how much `winner` wins if the game ends in `position`.
Margin marginOf(const Position& position, Side winner);

} // namespace parlour::backgammon
