#pragma once

#include "model/backgammon/MatchState.h"
#include "model/backgammon/rules/Plays.h"

#include <random>

namespace parlour::test {

/// A match to 5 of random legal plays, with a double or a resignation now and then.
inline backgammon::Match randomMatch(unsigned seed)
{
    using namespace backgammon;
    const DiceSource dice = fairDice(seed);
    std::mt19937 choice(seed);
    MatchState state = MatchState::begin({{"North", "South"}}, {.length = 5});
    while (!state.game().matchWinner()) {
        const Game game = state.game();
        if (game.victory) {
            state = state.nextGame();
        } else if (game.phase == Phase::Doubled) {
            state = choice() % 2 == 0 ? state.agreed() : state.declined();
        } else if (game.phase != Phase::Opening && choice() % 150 == 0) {
            state = state.offering(Margin::Single).agreed();
        } else if (!game.whyNoDouble() && choice() % 40 == 0) {
            state = state.doubled();
        } else if (!game.roll) {
            state = state.rolled({{dice(), dice()}});
        } else {
            if (const auto plays = legalPlays(game.position, game.side, *game.roll); !plays.empty()) {
                const auto steps = plays[choice() % plays.size()].steps();
                state = state.stepped({steps.begin(), steps.end()});
            }
            state = state.turnEnded();
        }
    }
    return state.match();
}

/// Whether two records tell the same games, play by play, with the same names and comments.
inline bool isSameRecord(const backgammon::Match& one, const backgammon::Match& other)
{
    const auto isSame = [](const backgammon::Event& a, const backgammon::Event& b) {
        return a.kind == b.kind && a.isSideUnknown == b.isSideUnknown &&
               (!a.belongsToASide() || a.side == b.side) && a.game.position == b.game.position &&
               a.game.roll == b.game.roll && a.game.cube == b.game.cube && a.game.terms == b.game.terms &&
               a.game.isCrawford == b.game.isCrawford && a.value == b.value && a.comment == b.comment;
    };
    return one.names == other.names && one.game.finalScore() == other.game.finalScore() &&
           std::ranges::equal(one.events.all(), other.events.all(), isSame);
}

} // namespace parlour::test
