#include "model/backgammon/engine/Ranking.h"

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

void sortBestFirst(std::span<Candidate> plays, Side mover)
{
    std::ranges::stable_sort(plays, std::greater(), [mover](const Candidate& candidate) {
        return candidate.equity + haste(candidate.play.result, mover);
    });
}

/// Brings the plays that go on to the front, in their order, and returns those.
std::span<Candidate> narrow(std::span<Candidate> plays, const Filter& filter, const Effort& effort)
{
    assert(!plays.empty());
    const double least = plays.front().equity - filter.within;
    auto kept = plays.begin();
    for (auto candidate = plays.begin(); candidate != plays.end(); ++candidate) {
        const auto rank = candidate - plays.begin();
        const bool isClose = rank < filter.most && candidate->equity >= least;
        const bool isAskedFor = rank < effort.atLeast || candidate->play.result == effort.including;
        if (isClose || isAskedFor) {
            std::rotate(kept, candidate, candidate + 1);
            ++kept;
        }
    }
    return {plays.begin(), kept};
}

/// The plays as they look at `depth`; none if the search is stopped.
std::optional<std::vector<Candidate>> deepen(Search& search, std::span<const Candidate> plays, Side mover,
                                             const Payoffs& payoffs, Depth depth)
{
    std::vector<Candidate> deeper;
    for (const Candidate& candidate : plays) {
        const Outlook start{.position = candidate.play.result,
                            .side = opponent(mover),
                            .chances = candidate.chances.flipped()};
        const auto outlook =
            search.lookAhead(start, payoffs.flipped(), depth, Search::Until::ChancesAreKnown);
        if (!outlook)
            return std::nullopt;
        const Chances chances = outlook->chances.flipped();
        deeper.push_back({candidate.play, chances, payoffs.equity(chances), depth});
    }
    return deeper;
}

} // namespace

std::vector<Candidate> rankPlays(Search& search, const Turn& turn, const Payoffs& payoffs,
                                 const Effort& effort)
{
    assert(turn.roll());
    std::vector<Candidate> all;
    for (const auto& [play, chances] : search.evaluator().options(turn.start(), turn.side(), *turn.roll()))
        all.push_back({play, chances, payoffs.equity(chances)});
    sortBestFirst(all, turn.side());

    std::span<Candidate> running = all;
    for (const Filter& filter : std::span(filters).first(static_cast<std::size_t>(effort.depth))) {
        running = narrow(running, filter, effort);
        const auto deeper = deepen(search, running, turn.side(), payoffs, filter.depth);
        if (!deeper)
            break;
        std::ranges::copy(*deeper, running.begin());
        sortBestFirst(running, turn.side());
    }
    for (std::size_t index = 1; index < all.size(); ++index)
        all[index].equity = std::min(all[index].equity, all[index - 1].equity);
    return all;
}

} // namespace parlour::backgammon
