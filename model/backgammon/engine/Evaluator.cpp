#include "model/backgammon/engine/Evaluator.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/Inputs.h"

namespace parlour::backgammon {
namespace {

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

Opinion Evaluator::after(const Position& position, Side mover)
{
    return after(position, mover, Play{position});
}

Opinion Evaluator::ask(Duty duty, const Position& before, Side mover, const Play& play)
{
    const Network& network = m_weights[duty];
    Origin& origin = m_origins[duty];
    Sparse& input = m_pass.inputs.front();
    if (origin.of != std::pair(before, mover)) {
        origin.of = {before, mover};
        encode(before, mover, input);
        network.sumUp(input, origin.sums);
    }
    encodeChange(before, mover, play, input);
    return network.evaluate(m_pass, origin.sums);
}

Opinion Evaluator::after(const Position& before, Side mover, const Play& play)
{
    const Position& position = play.result;
    if (position.hasWon(mover))
        return {Chances::won(marginOf(position, mover))};
    if (position.hasWon(opponent(mover)))
        return {Chances::won(marginOf(position, opponent(mover))).flipped()};

    return m_cache.find(position, mover, [&] {
        const Stage stage = stageOf(position);
        Opinion opinion = ask(dutyIn(stage), before, mover, play);
        if (stage == Stage::Race && BearOff::covers(position))
            opinion.chances = BearOff::table().after(position, mover);
        else
            opinion.chances = bound(opinion.chances, position, mover, stage);
        return opinion;
    });
}

void Evaluator::listPlays(const Position& position, Side side, Roll roll)
{
    generatePlays(position, side, roll, m_plays);
    if (m_plays.empty())
        m_plays.push_back({position});
    m_options.clear();
}

std::span<const Option> Evaluator::options(const Position& position, Side side, Roll roll)
{
    listPlays(position, side, roll);
    for (const Play& play : m_plays)
        m_options.push_back({play, after(position, side, play)});
    return m_options;
}

std::span<const Option> Evaluator::shortlist(const Position& position, Side side, Roll roll,
                                             const Payoffs& payoffs, Reach reach)
{
    listPlays(position, side, roll);
    m_guesses.clear();
    for (const Play& play : m_plays) {
        const bool isScouted = m_plays.size() > 1 && stageOf(play.result) == Stage::Contact;
        const Opinion opinion =
            isScouted ? ask(Duty::Scout, position, side, play) : after(position, side, play);
        m_guesses.push_back({payoffs.equity(opinion.chances), &play});
    }

    const double least = std::ranges::max(m_guesses, {}, &Guess::equity).equity - reach.within;
    std::erase_if(m_guesses, [least](const Guess& guess) { return guess.equity < least; });
    if (m_guesses.size() > reach.most) {
        std::ranges::stable_sort(m_guesses, std::greater(), &Guess::equity);
        m_guesses.resize(reach.most);
    }
    for (const Guess& guess : m_guesses)
        m_options.push_back({*guess.play, after(position, side, *guess.play)});
    return m_options;
}

const Option& bestOf(std::span<const Option> options, const Payoffs& payoffs)
{
    return *std::ranges::max_element(
        options, {}, [&](const Option& option) { return payoffs.equity(option.opinion.chances); });
}

} // namespace parlour::backgammon
