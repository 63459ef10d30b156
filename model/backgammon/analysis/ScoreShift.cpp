#include "model/backgammon/analysis/ScoreShift.h"

#include "model/backgammon/engine/CubeAdvice.h"
#include "model/backgammon/engine/MatchEquity.h"

#include <algorithm>
#include <numeric>

namespace parlour::backgammon {
namespace {

/// The change from the prices for money that does most for the better play.
ScoreShift::Kind greatestShift(const Payoffs& prices, const Chances& better, const Chances& worse)
{
    using enum ScoreShift::Kind;
    const double byGammons = (prices.gammon - 1) * (better.gammon - worse.gammon);
    const double byLosses = (prices.gammonLoss - 1) * (worse.gammonLoss - better.gammonLoss);
    if (byGammons > byLosses)
        return prices.gammon < 1 ? CheaperGammons : DearerGammons;
    return prices.gammonLoss < 1 ? CheaperLosses : DearerLosses;
}

bool isTrueAt(const Payoffs& prices, ScoreShift::Kind kind)
{
    using enum ScoreShift::Kind;
    const double price = kind == CheaperGammons || kind == DearerGammons ? prices.gammon : prices.gammonLoss;
    return kind == CheaperGammons || kind == CheaperLosses ? price <= 1 : price >= 1;
}

double gainAt(const Payoffs& prices, const Chances& better, const Chances& worse)
{
    const auto parts = Toll::of(better, worse, prices).parts;
    return std::reduce(parts.begin(), parts.end());
}

/// As it stands, then after a double, and after one of the favourite's that is sent back.
std::vector<Game> withEachCube(const Game& game, Side favourite)
{
    std::vector<Game> games{game.withRoll(game.side, std::nullopt)};
    for (const Side doubler : bothSides) {
        Game raised = games.front();
        for (const Side side : {doubler, opponent(doubler)}) {
            raised = raised.withRoll(side, std::nullopt);
            if (raised.whyNoDouble() || (side != doubler && doubler != favourite))
                break;
            raised = afterTake(raised);
            games.push_back(raised);
        }
    }
    std::ranges::stable_sort(games, {}, [](const Game& each) { return each.cube.value; });
    return games;
}

} // namespace

std::optional<ScoreShift> shiftOf(const Game& game, const Chances& better, const Chances& worse)
{
    // Otherwise it is the backgammons that differ.
    const double forMoney = gainAt({}, better, worse);
    if (forMoney >= slightForMoney)
        return std::nullopt;
    const double noticeable = forMoney < 0 ? 0.005 : forMoney + 2 * slightForMoney;
    const Side favourite = better.win > 0.5F ? game.side : opponent(game.side);
    for (const Game& raised : withEachCube(game, favourite)) {
        const Payoffs prices = stakesOf(raised).payoffs(game.side);
        if (gainAt(prices, better, worse) <= noticeable)
            continue;
        const ScoreShift::Kind kind = greatestShift(prices, better, worse);
        if (raised.cube == game.cube)
            return ScoreShift{kind, std::nullopt};
        // A redouble is too seldom to teach by, where the present cube has it the other way round.
        if (game.cube.value > 1 && !isTrueAt(stakesOf(game).payoffs(game.side), kind))
            return std::nullopt;
        return ScoreShift{kind, raised.cube.value};
    }
    return std::nullopt;
}

} // namespace parlour::backgammon
