#include "model/backgammon/engine/Evaluator.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/Inputs.h"

namespace parlour::backgammon {
namespace {

std::optional<Chances> settled(const Position& position, Side mover)
{
    if (position.hasWon(mover))
        return Chances::won(marginOf(position, mover));
    if (position.hasWon(opponent(mover)))
        return Chances::won(marginOf(position, opponent(mover))).flipped();
    if (BearOff::covers(position))
        return BearOff::table().after(position, mover);
    return std::nullopt;
}

/// Rules out the margins that `side` can no longer win by, and keeps each within the one that includes it.
Chances boundWins(Chances chances, const Position& position, Side side, Stage stage)
{
    const bool isSaved = position.stones(opponent(side), Point::off()) > 0;
    chances.gammon = isSaved ? 0 : std::min(chances.gammon, chances.win);
    const bool isOut = stage == Stage::Race && marginOf(position, side) != Margin::Backgammon;
    chances.backgammon = isOut ? 0 : std::min(chances.backgammon, chances.gammon);
    return chances;
}

Chances bound(const Chances& chances, const Position& position, Side mover, Stage stage)
{
    return boundWins(boundWins(chances.flipped(), position, opponent(mover), stage).flipped(), position,
                     mover, stage);
}

} // namespace

bool Evaluator::isSettled(const Position& position)
{
    return settled(position, Side::White).has_value();
}

Chances Evaluator::after(const Position& position, Side mover)
{
    return after(position, mover, Play{position});
}

Chances Evaluator::after(const Position& before, Side mover, const Play& play)
{
    const Stage stage = stageOf(play.result);
    if (const auto known = stage == Stage::Race ? settled(play.result, mover) : std::nullopt)
        return *known;

    const Network& network = m_weights[stage];
    Origin& origin = m_origins[stage];
    Sparse& input = m_pass.inputs.front();
    if (origin.of != std::pair(before, mover)) {
        origin.of = {before, mover};
        encode(before, mover, input);
        network.sumUp(input, origin.sums);
    }
    encodeChange(before, mover, play, input);
    return bound(network.evaluate(m_pass, origin.sums), play.result, mover, stage);
}

std::span<const Option> Evaluator::options(const Position& position, Side side, Roll roll)
{
    generatePlays(position, side, roll, m_plays);
    if (m_plays.empty())
        m_plays.push_back({position});
    m_options.clear();
    for (const Play& play : m_plays)
        m_options.push_back({play, after(position, side, play)});
    return m_options;
}

Replies Evaluator::replies(const Position& position, Side side, const Payoffs& payoffs)
{
    Replies best;
    std::ranges::transform(allRolls, best.begin(),
                           [&](Roll roll) { return bestOf(options(position, side, roll), payoffs); });
    return best;
}

const Option& bestOf(std::span<const Option> options, const Payoffs& payoffs)
{
    return *std::ranges::max_element(options, {},
                                     [&](const Option& option) { return payoffs.equity(option.chances); });
}

} // namespace parlour::backgammon
