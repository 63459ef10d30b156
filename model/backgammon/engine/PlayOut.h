#pragma once

#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Searcher.h"

namespace parlour::backgammon {

/// The dice of one game of a rollout. Every 36 games have each first roll once, and every 1,296 each pair of
/// first rolls.
class RolloutDice {
public:
    RolloutDice(std::uint64_t seed, int game);

    Roll next();

private:
    DiceSource m_dice;
    std::array<int, 2> m_firstThrows;
    std::size_t m_count = 0;
};

/// Where a rollout's games begin.
struct RolloutStart {
    /// Before its side rolls.
    Game game;
    bool hasDeclinedToDouble = false;
};

/// How a game went for the side that was first on roll, less its luck.
struct Outcome {
    Chances chances;
    double worth = 0;
};

/// Plays one game: the stones at a glance, and the cube one roll ahead. A roll's luck is by how much its
/// value is above the mean of all rolls', so it is nothing on average, however wrong those values are. After
/// `mostTurns` the network's opinion stands for the end.
Outcome playOut(Searcher& searcher, const MatchTable& table, const RolloutStart& start, RolloutDice dice,
                std::optional<int> mostTurns);

} // namespace parlour::backgammon
