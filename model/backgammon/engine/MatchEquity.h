#pragma once

#include "model/backgammon/engine/Stakes.h"

#include <span>

namespace parlour::backgammon {

/// The chance to win a match between equal players, as a game is about to begin, for each score.
class MatchTable {
public:
    static constexpr int furthest = 64;

    /// The points that the leader and the trailer still need.
    struct Score {
        int leader;
        int trailer;
        bool isCrawford = false;

        /// White leads.
        Game game() const;
    };

    /// One that has been measured.
    struct Entry {
        Score score;
        double chance;
    };

    /// Each score depends only on those before it. Level scores are left out.
    static std::vector<Score> scoresUpTo(int needed);

    /// Scores that have no entry are worked out from the others, with a live cube.
    explicit MatchTable(std::span<const Entry> entries);
    static const MatchTable& shipped();

    double chance(const Game& game, Side side) const;
    /// A match that is further from its end than the table reaches, or is over, is played as for money.
    Stakes stakes(const Game& game) const;

private:
    double& at(Score score) { return m_chances[score.isCrawford ? 1 : 0][score.leader][score.trailer]; }
    double estimate(Score score) const;

    std::array<std::array<std::array<double, furthest + 1>, furthest + 1>, 2> m_chances{};
};

inline Stakes stakesOf(const Game& game)
{
    return MatchTable::shipped().stakes(game);
}

} // namespace parlour::backgammon
