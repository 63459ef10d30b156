#include "model/backgammon/engine/Ranking.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/Endgame.h"
#include "model/backgammon/engine/MatchEquity.h"

#include <algorithm>

namespace parlour::backgammon {

namespace {

/// Which plays go on to `depth`: the first few in any case, and more if they are near the best.
struct Filter {
    Depth depth;
    int fewest;
    int most;
    double within;
};

constexpr std::array filters{Filter{Depth::OnePly, 6, 14, 0.2}, Filter{Depth::TwoPly, 4, 6, 0.06},
                             Filter{Depth::ThreePly, 3, 6, 0.05}};

/// Too little to outweigh any real difference. In a game that is decided, it makes the player hurry home as a
/// person would.
double haste(const Position& position, Side side)
{
    constexpr double perStoneOff = 2e-5;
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
    return perStoneOff * position.stones(side, Point::off()) -
           perRoll * (rolls + BearOff::table().meanRolls(home, side));
}

std::span<Candidate> narrow(std::span<Candidate> plays, const Filter& filter)
{
    const double least = plays.front().equity - filter.within;
    const auto near =
        std::ranges::count_if(plays, [least](const Candidate& each) { return each.equity >= least; });
    return plays.first(
        std::min<std::size_t>(plays.size(), std::clamp<std::ptrdiff_t>(near, filter.fewest, filter.most)));
}

/// Judges the plays of one turn.
class PlayJudge {
public:
    PlayJudge(Search& search, const Game& game)
        : m_search(search), m_mover(game.side), m_stakes(stakesOf(game))
    {}

    Candidate atAGlance(const Option& option) const
    {
        return candidateOf(option.play, valueToMover(option.opinion, m_stakes, m_mover), {});
    }

    /// None if the search is stopped.
    std::optional<Candidate> at(Depth depth, const Play& play)
    {
        const auto value = m_search.beforeRoll(play.result, opponent(m_mover), m_stakes, depth);
        if (!value)
            return std::nullopt;
        return candidateOf(play, valueToMover(*value, m_stakes, m_mover), {depth});
    }

    void deepenExactly(std::span<Candidate> plays, Depth depth) const
    {
        Endgame endgame(m_stakes);
        for (Candidate& each : plays) {
            const Value value = endgame.beforeRoll(each.play.result, opponent(m_mover));
            each = candidateOf(each.play, valueToMover(value, m_stakes, m_mover),
                               {.depth = depth, .isExact = true});
        }
    }

    /// Changes nothing if the search is stopped, and returns false then.
    bool deepen(std::span<Candidate> plays, Depth depth)
    {
        std::vector<Candidate> deeper;
        for (const Candidate& each : plays) {
            const auto judged = at(depth, each.play);
            if (!judged)
                return false;
            deeper.push_back(*judged);
        }
        std::ranges::copy(deeper, plays.begin());
        return true;
    }

private:
    Candidate candidateOf(const Play& play, const Value& value, Grounds grounds) const
    {
        return {play, value.chances, m_stakes.inPoints(m_mover, value.worth()), grounds};
    }

    Search& m_search;
    Side m_mover;
    Stakes m_stakes;
};

} // namespace

void sortBestFirst(std::span<Candidate> plays, Side mover)
{
    std::ranges::stable_sort(plays, std::greater(), [mover](const Candidate& candidate) {
        return candidate.equity + haste(candidate.play.result, mover);
    });
}

void holdDown(std::span<Candidate> plays)
{
    for (std::size_t index = 1; index < plays.size(); ++index)
        plays[index].equity = std::min(plays[index].equity, plays[index - 1].equity);
}

std::vector<Candidate> rankPlays(Search& search, const Game& game, Depth depth,
                                 const std::optional<Position>& made)
{
    assert(game.roll);
    PlayJudge judge(search, game);
    std::vector<Candidate> all;
    for (const Option& option : search.evaluator().options(game.position, game.side, *game.roll))
        all.push_back(judge.atAGlance(option));
    sortBestFirst(all, game.side);

    if (depth > Depth::Glance && Endgame::covers(game.position)) {
        judge.deepenExactly(all, depth);
        sortBestFirst(all, game.side);
    } else {
        std::span<Candidate> running = all;
        for (const Filter& filter : std::span(filters).first(static_cast<std::size_t>(depth))) {
            running = narrow(running, filter);
            if (!judge.deepen(running, filter.depth))
                break;
            sortBestFirst(running, game.side);
        }
    }
    holdDown(all);

    const auto own =
        std::ranges::find_if(all, [&made](const Candidate& each) { return each.play.result == made; });
    const Depth deepest = all.front().grounds.depth;
    if (own != all.end() && own->grounds.depth < deepest && judge.deepen({own, 1}, deepest)) {
        const Candidate judged = *own;
        all.erase(own);
        all.insert(std::ranges::upper_bound(all, judged.equity, std::greater(), &Candidate::equity), judged);
    }
    return all;
}

} // namespace parlour::backgammon
