#include "model/backgammon/engine/MatchEquity.h"

#include "model/backgammon/engine/CubeModel.h"

#include <algorithm>

namespace parlour::backgammon {

Game MatchTable::Score::game() const
{
    return {
        .isCrawford = isCrawford, .terms = {furthest}, .score = {{furthest - leader, furthest - trailer}}};
}

std::vector<MatchTable::Score> MatchTable::scoresUpTo(int needed)
{
    std::vector<Score> scores;
    for (int trailer = 2; trailer <= needed; ++trailer) {
        scores.push_back({1, trailer});
        scores.push_back({1, trailer, true});
        for (int leader = 2; leader < trailer; ++leader)
            scores.push_back({leader, trailer});
    }
    return scores;
}

MatchTable::MatchTable(std::span<const Entry> entries)
{
    for (const Entry& entry : entries)
        at(entry.score) = entry.chance;
    for (const Score score : scoresUpTo(furthest)) {
        if (at(score) == 0)
            at(score) = estimate(score);
    }
}

const MatchTable& MatchTable::shipped()
{
    static const std::vector<Entry> entries{
#include "model/backgammon/engine/MatchEquities.inc"
    };
    static const MatchTable table(entries);
    return table;
}

double MatchTable::estimate(Score score) const
{
    // The opening position, with the player's own share of gammons.
    constexpr Opinion evenGame{{0.5F, 0.137F, 0.007F, 0.137F, 0.007F}, {1}, {1}};
    Game game = score.game();
    // After the Crawford game, the trailer has nothing to lose and doubles at once.
    if (score.leader == 1 && !score.isCrawford)
        game.cube = {2, Side::White};
    return (valueAtAGlance(stakes(game), Side::White, evenGame).worth() + 1) / 2;
}

double MatchTable::chance(const Game& game, Side side) const
{
    const int own = *game.terms.length - game.score[side];
    const int theirs = *game.terms.length - game.score[opponent(side)];
    if (own <= 0 || theirs <= 0)
        return own <= 0 ? 1 : 0;
    if (own == theirs)
        return 0.5;
    const auto& chances = m_chances[game.isCrawford ? 1 : 0];
    return own < theirs ? chances[own][theirs] : 1 - chances[theirs][own];
}

Stakes MatchTable::stakes(const Game& game) const
{
    const auto isInTable = [&](int score) {
        return score < *game.terms.length && *game.terms.length - score <= furthest;
    };
    if (!game.terms.length || !std::ranges::all_of(game.score, isInTable))
        return {game, [](Side, int points) { return points; }};
    return {game, [&](Side winner, int points) {
                PerSide<int> score = game.score;
                score[winner] += points;
                return 2 * chance(game.next(score), winner) - 1;
            }};
}

} // namespace parlour::backgammon
