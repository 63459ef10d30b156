#pragma once

#include "model/backgammon/engine/Weights.h"
#include "model/backgammon/rules/Game.h"

#include <memory>
#include <stop_token>
#include <vector>

namespace parlour::backgammon {

/// Short games that go on from the plays of one turn, each play with the same dice. They are played at a
/// glance and without the cube, on every core. Those of a play are kept, and a copy shares them.
class Futures {
public:
    /// Each pair of first rolls once. A count of 100 is then seldom out by more than two.
    static constexpr int games = 1296;

    /// What stands after the play itself, or after a roll.
    struct Moment {
        Position position;
        /// For the side that made the play. It is not known before the first roll.
        double equity = 0;
    };
    using Line = std::vector<Moment>;
    using Lines = std::vector<Line>;

    /// For the play of `game` that leads to `result`, with at least so many rolls in each line. Null if
    /// `stop` is requested.
    std::shared_ptr<const Lines> from(const Weights& weights, const Game& game, const Position& result,
                                      int rolls, const std::stop_token& stop);

private:
    std::optional<Game> m_game;
    std::vector<std::shared_ptr<const Lines>> m_kept;
};

} // namespace parlour::backgammon
