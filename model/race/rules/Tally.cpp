#include "model/race/rules/Tally.h"

#include <cmath>

namespace parlour::race {
namespace {

/// Whether the kid finishes in this turn. Only where they end is kept, which `Race` is too thorough for.
bool takeTurn(const Board& board, Standing& kid, const DiceSource& dice)
{
    if (kid.mustWait) {
        kid = kid.afterWaiting();
        return false;
    }
    for (;;) {
        const Move move = board.move(kid.square, dice());
        // Rolls are not counted: a game can outlast any integer.
        kid = Standing().after(move);
        if (!move.rollsAgain())
            return move.finishes;
    }
}

struct Outcome {
    Kid winner;
    double rounds;
};

std::optional<Outcome> playGame(const Board& board, Party party, const DiceSource& dice,
                                const std::stop_token& stop)
{
    PerKid<Standing> standings;
    for (std::int64_t round = 1; !stop.stop_requested(); ++round) {
        for (int place = 0; place < party.size(); ++place) {
            const Kid kid = party.after(party.starter(), place);
            if (takeTurn(board, standings[kid], dice))
                return Outcome{kid, static_cast<double>(round)};
        }
    }
    return std::nullopt;
}

} // namespace

LengthScale LengthScale::fitting(const Odds& odds)
{
    constexpr double mostBars = 40;
    const double last = std::max(odds.roundWhenOver(0.995) + 1, 6.0);
    // 1, 2 or 5 with zeros, so that the axis has round numbers.
    const double power = std::pow(10, std::max(0.0, std::floor(std::log10(last / mostBars))));
    double width = 10 * power;
    for (const double digit : {5, 2, 1}) {
        if (digit * power * mostBars >= last)
            width = digit * power;
    }
    return {static_cast<int>(std::ceil(last / width)), width};
}

int LengthScale::barOf(double rounds) const
{
    return static_cast<int>(std::min<double>((rounds - 1) / roundsPerBar, bars - 1));
}

double LengthScale::share(const Odds& odds, int bar) const
{
    const double overAtEnd = bar == bars - 1 ? 1 : odds.shareOver(lastRound(bar));
    return overAtEnd - odds.shareOver(firstRound(bar) - 1);
}

Tally Tally::afterPlaying(int more, const Board& board, Party party, LengthScale scale,
                          const DiceSource& dice, const std::stop_token& stop) const
{
    Tally tally = *this;
    tally.lengths.resize(scale.bars);
    for (; tally.games < games + more; ++tally.games) {
        const auto outcome = playGame(board, party, dice, stop);
        if (!outcome)
            break;
        ++tally.wins[outcome->winner];
        ++tally.lengths[scale.barOf(outcome->rounds)];
        tally.rounds += outcome->rounds;
    }
    return tally;
}

} // namespace parlour::race
