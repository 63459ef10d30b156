#include "model/backgammon/engine/Search.h"

#include "model/backgammon/engine/BearOff.h"

#include <utility>

namespace parlour::backgammon {
namespace {

/// Which plays go on to `depth`.
struct Filter {
    Depth depth;
    int most;
    double within;
};

constexpr std::array filters{Filter{Depth::OnePly, 8, 0.16}, Filter{Depth::TwoPly, 3, 0.025}};

Chances lookAhead(Evaluator& evaluator, const Option& option, Side mover, const Payoffs& payoffs, int plies)
{
    if (plies == 0 || Evaluator::isSettled(option.play.result))
        return option.chances;
    const Side other = opponent(mover);
    const Replies replies = evaluator.replies(option.play.result, other, payoffs.flipped());
    Chances mean;
    for (std::size_t index = 0; index < replies.size(); ++index)
        mean.add(lookAhead(evaluator, replies[index], other, payoffs.flipped(), plies - 1).flipped(),
                 allRolls[index]);
    return mean;
}

/// Too little to outweigh any real difference. In a game that is decided, it makes the player hurry home as a
/// person would.
double haste(const Position& position, Side side)
{
    constexpr double perRoll = 1e-5;
    if (stageOf(position) == Stage::Contact)
        return 0;
    // A stone that is still outside counts as on the 6-point, and as half a roll for each six pips to get
    // there.
    Position home = position;
    double rolls = 0;
    for (const Point point : position.occupiedBehind(side, Point(Point::homeSize))) {
        const int count = position.stones(side, point);
        home.place(side, point, 0);
        home.place(side, Point(Point::homeSize), home.stones(side, Point(Point::homeSize)) + count);
        rolls += count * (0.5 + (point.number() - Point::homeSize) / 8.0);
    }
    return -perRoll * (rolls + BearOff::table().meanRolls(home, side));
}

} // namespace

std::vector<Candidate> rankPlays(Evaluator& evaluator, const Turn& turn, const Payoffs& payoffs,
                                 const Effort& effort)
{
    const auto sort = [&](std::span<Candidate> plays) {
        std::ranges::stable_sort(plays, std::greater(), [&](const Candidate& candidate) {
            return candidate.equity + haste(candidate.play.result, turn.side());
        });
    };
    std::vector<Candidate> all;
    for (const auto& [play, chances] : evaluator.options(turn.start(), turn.side(), *turn.roll()))
        all.push_back({play, chances, payoffs.equity(chances)});
    sort(all);

    std::span<Candidate> running = all;
    for (const Filter& filter : std::span(filters).first(static_cast<std::size_t>(effort.depth))) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < running.size(); ++index) {
            const bool isClose =
                std::cmp_less(index, filter.most) && all[index].equity >= all.front().equity - filter.within;
            if (isClose || std::cmp_less(index, effort.atLeast) || all[index].play.result == effort.including)
                std::rotate(&all[kept++], &all[index], &all[index] + 1);
        }
        running = running.first(kept);

        for (Candidate& candidate : running) {
            candidate.chances = lookAhead(evaluator, {candidate.play, candidate.chances}, turn.side(),
                                          payoffs, static_cast<int>(filter.depth));
            candidate.equity = payoffs.equity(candidate.chances);
            candidate.depth = filter.depth;
        }
        sort(running);
    }
    for (std::size_t index = 1; index < all.size(); ++index)
        all[index].equity = std::min(all[index].equity, all[index - 1].equity);
    return all;
}

} // namespace parlour::backgammon
