#pragma once

#include "model/backgammon/rules/Game.h"

namespace parlour::backgammon {

/// All that can be set up but the stones.
struct Situation {
    Side onRoll = Side::White;
    Cube cube = {};
    /// None for money.
    std::optional<int> length = {};
    PerSide<int> score = {};
    bool isCrawford = false;

    static Situation of(const Game& game)
    {
        return {game.side, game.cube, game.terms.length, game.score, game.isCrawford};
    }

    /// Whether just one side is one point from the match.
    bool canBeCrawford() const;
    /// The nearest that can come up in a game.
    Situation madePossible() const;
    /// `game` in this situation, with its roll and with no double on offer.
    Game appliedTo(const Game& game) const;

    bool operator==(const Situation&) const = default;
};

} // namespace parlour::backgammon
