#pragma once

#include "model/backgammon/analysis/Studies.h"
#include "model/backgammon/engine/Level.h"

namespace parlour::backgammon {

/// What is known about one decision: the plays of the game's roll, or the cube if there is none. It is a
/// value, and each step gives a deeper one: the adviser's search, the master's, and then more and more games.
class Inquiry {
public:
    /// Nothing is known yet.
    Inquiry(const Weights& weights, const Game& game) : m_weights(weights), m_game(game) {}

    /// The play that leads to `chosen` is searched and rolled out with the close ones. If the task is
    /// cancelled, the result is of no use.
    Inquiry deepened(const Task& task = {}, const std::optional<Position>& chosen = {}) const;

    /// The same, but straight to the search of `level`.
    Inquiry searched(Level level, const Task& task, const std::optional<Position>& chosen) const;

    const Game& game() const { return m_game; }
    const std::vector<Candidate>& plays() const { return m_plays; }
    const std::optional<CubeAdvice>& cube() const { return m_cube; }
    /// Of the best play, or of the advice on the cube.
    Grounds grounds() const;
    /// From 0 to 1. It never falls.
    double progress() const { return m_progress; }
    /// Whether more thought would tell nothing new.
    bool isDone() const { return m_progress >= 1; }

private:
    void search(Level level, const Task& task, const std::optional<Position>& chosen);
    void rollOutPlays(const Task& task, const std::optional<Position>& chosen);
    void rollOutCube(const Task& task);

    const Weights& m_weights;
    Game m_game;
    std::optional<Level> m_level;
    std::vector<Candidate> m_plays;
    std::optional<CubeAdvice> m_cube;
    std::optional<PlayStudy> m_playStudy;
    std::optional<CubeStudy> m_cubeStudy;
    double m_progress = 0;
};

} // namespace parlour::backgammon
