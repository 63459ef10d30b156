#include "model/backgammon/engine/MatchEquity.h"

namespace parlour::backgammon {
namespace {

constexpr int furthest = 64;
// A game between equals, of whose wins 26% are gammons and 1% backgammons.
constexpr Chances evenGame{0.5F, 0.13F, 0.005F, 0.13F, 0.005F};
// After the Crawford game, a leader whose opponent needs an even number of points can drop one double for
// nothing.
constexpr double freeDrop = 0.012;

/// The worth of each score, by the points that the two sides still need.
class Table {
public:
    Table()
    {
        for (const bool isCrawford : {false, true}) {
            for (int needed = 1; needed <= furthest; ++needed)
                solve(1, needed, isCrawford);
        }
        for (int own = 2; own <= furthest; ++own) {
            for (int theirs = own; theirs <= furthest; ++theirs)
                solve(own, theirs, false);
        }
    }

    double worth(const Game& game, Side side) const
    {
        const int own = *game.terms.length - game.score[side];
        const int theirs = *game.terms.length - game.score[opponent(side)];
        if (own <= 0 || theirs <= 0)
            return own <= 0 ? 1 : -1;
        const auto& worths = m_worths[game.isCrawford ? 1 : 0];
        return own <= theirs ? worths[own][theirs] : -worths[theirs][own];
    }

    Stakes stakes(const Game& game) const
    {
        return {game, [&](Side winner, int points) {
                    PerSide<int> score = game.score;
                    score[winner] += points;
                    return worth(game.next(score), winner);
                }};
    }

private:
    void solve(int own, int theirs, bool isCrawford)
    {
        Game game{
            .isCrawford = isCrawford, .terms = {furthest}, .score = {{furthest - own, furthest - theirs}}};
        double& result = m_worths[isCrawford ? 1 : 0][own][theirs];
        if (own == 1 && theirs > 1 && !isCrawford) {
            // The trailer has nothing to lose, and doubles at once.
            const Stakes doubled = stakes(game);
            result = doubled.dead(Side::White, evenGame, doubled.cube().by(Side::Red));
            result += theirs % 2 == 0 ? 2 * freeDrop * (1 - result) : 0;
        } else if (own < theirs) {
            const Stakes centred = stakes(game);
            result = centred.live(Side::White, evenGame, centred.cube());
        }
    }

    /// Without and with the Crawford rule in force; only for the side that needs no more than the other.
    std::array<std::array<std::array<double, furthest + 1>, furthest + 1>, 2> m_worths{};
};

const Table& table()
{
    static const Table table;
    return table;
}

} // namespace

double matchChance(const Game& game, Side side)
{
    return (table().worth(game, side) + 1) / 2;
}

Stakes stakesOf(const Game& game)
{
    const auto isInTable = [&](int score) {
        return score < *game.terms.length && *game.terms.length - score <= furthest;
    };
    if (game.terms.length && std::ranges::all_of(game.score, isInTable))
        return table().stakes(game);
    return {game, [](Side, int points) { return points; }};
}

} // namespace parlour::backgammon
