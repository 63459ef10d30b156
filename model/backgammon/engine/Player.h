#pragma once

#include "model/backgammon/engine/CubeAdvice.h"
#include "model/backgammon/engine/Decision.h"
#include "model/backgammon/engine/Level.h"
#include "model/backgammon/engine/Ranking.h"

namespace parlour::backgammon {

/// The computer as an opponent. It is shown a `Game`, which holds no dice but those on the table, and it
/// draws no random numbers: the same game always gets the same answer. Each thread needs its own.
class Player {
public:
    /// Once `stop` is requested, it answers at once and with less thought.
    Player(const Weights& weights, Level level, const std::stop_token& stop = {})
        : m_search(weights, stop), m_level(level)
    {}

    /// The plays of the game's roll, in this level's order and with its opinion of their equity. Every hint,
    /// remark, review and play of a level comes from this one list. For `made`, see `rankPlays`.
    std::vector<Candidate> rank(const Game& game, const std::optional<Position>& made = {});
    CubeAdvice weighCube(const Game& game);

    /// For a game that has begun and is not over.
    Decision decide(const Game& game, Resigning resigning = Resigning::Offers);

private:
    bool doubles(const Game& game);
    bool takes(const Game& game);
    bool accepts(const Game& game);

    Search m_search;
    Level m_level;
};

} // namespace parlour::backgammon
