#include "model/backgammon/analysis/ScoreShift.h"

#include "model/backgammon/engine/MatchEquity.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {
namespace {

/// What the better play gives up must count for less than for money, or what it gets for more.
std::vector<ScoreShift::Kind> shiftsThatFavour(const Toll& forMoney)
{
    using enum ScoreShift::Kind;
    constexpr double noticeable = 0.003;
    const double gammons = forMoney.parts[Toll::Kind::Gammons];
    const double losses = forMoney.parts[Toll::Kind::GammonLosses];
    std::vector<ScoreShift::Kind> shifts;
    // Then it is the backgammons that differ.
    if (std::ranges::min(forMoney.parts) > -noticeable)
        return shifts;
    if (std::abs(gammons) > noticeable)
        shifts.push_back(gammons < 0 ? CheaperGammons : DearerGammons);
    if (std::abs(losses) > noticeable)
        shifts.insert(std::abs(losses) > std::abs(gammons) ? shifts.begin() : shifts.end(),
                      losses < 0 ? CheaperLosses : DearerLosses);
    return shifts;
}

bool isBorneOut(ScoreShift::Kind shift, const Payoffs& prices)
{
    using enum ScoreShift::Kind;
    constexpr double noticeable = 0.15;
    const double price = shift == CheaperLosses || shift == DearerLosses ? prices.gammonLoss : prices.gammon;
    return (shift == DearerLosses || shift == DearerGammons ? price - 1 : 1 - price) > noticeable;
}

} // namespace

std::optional<ScoreShift> shiftOf(const Game& game, const Chances& better, const Chances& worse)
{
    const Stakes stakes = stakesOf(game);
    // A double is often sent straight back.
    constexpr int mostTurns = 2;
    const bool isAlive =
        stakes.mayDouble(Side::White, stakes.cube()) || stakes.mayDouble(Side::Red, stakes.cube());
    const int turns = isAlive ? std::min(mostTurns, stakes.heights() - 1) : 0;
    for (const ScoreShift::Kind shift : shiftsThatFavour(Toll::of(better, worse, {}))) {
        Game raised = game;
        for (int turn = 0; turn <= turns; ++turn, raised.cube.value *= 2) {
            if (isBorneOut(shift, stakesOf(raised).payoffs(game.side)))
                return ScoreShift{shift, turn > 0};
        }
    }
    return std::nullopt;
}

} // namespace parlour::backgammon
