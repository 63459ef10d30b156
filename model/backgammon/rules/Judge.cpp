#include "model/backgammon/rules/Judge.h"

#include "model/backgammon/rules/Diagnosis.h"

namespace parlour::backgammon {
namespace {

/// Tries every order of the moves with every share of the dice. Moves may interleave: in `bar/17(2)` with
/// 4-4, both stones enter before either goes on.
class Search {
public:
    /// A state in which no stone is half way, with the moves that are not begun.
    struct Stage {
        Turn turn;
        std::vector<Move> left;
    };

    Search(const Turn& turn, std::span<const Move> moves) : m_moves(moves.begin(), moves.end())
    {
        std::ranges::sort(m_moves, std::greater());
        for (const Move move : m_moves)
            m_at.push_back(move.from);
        visit(turn);
    }

    /// The stages with the fewest moves left.
    const std::vector<Stage>& furthest() const { return m_furthest; }

private:
    void visit(const Turn& turn)
    {
        record(turn);
        for (std::size_t index = 0; index < m_moves.size(); ++index) {
            const Point at = m_at[index];
            const bool isRepeat = index > 0 && m_moves[index] == m_moves[index - 1] && at == m_at[index - 1];
            if (at <= m_moves[index].to || isRepeat)
                continue;
            for (const Die die : distinct(turn.diceLeft())) {
                const auto step = judgeStep(turn.position(), turn.side(), at, die);
                if (!step || step->to < m_moves[index].to)
                    continue;
                m_at[index] = step->to;
                visit(turn.after(*step));
                m_at[index] = at;
            }
        }
    }

    void record(const Turn& turn)
    {
        std::vector<Move> left;
        for (std::size_t index = 0; index < m_moves.size(); ++index) {
            if (m_at[index] == m_moves[index].from)
                left.push_back(m_moves[index]);
            else if (m_at[index] != m_moves[index].to)
                return;
        }
        if (!m_furthest.empty() && left.size() < m_furthest.front().left.size())
            m_furthest.clear();
        if (m_furthest.empty() || left.size() == m_furthest.front().left.size())
            m_furthest.push_back({turn, std::move(left)});
    }

    std::vector<Move> m_moves;
    std::vector<Point> m_at;
    std::vector<Stage> m_furthest;
};

// Of the ways to get furthest, the one that fails latest is the kindest reading of what was meant.
Refusal kindestRefusal(const std::vector<Search::Stage>& stages)
{
    std::vector<Refusal> refusals;
    refusals.reserve(stages.size());
    for (const auto& stage : stages)
        refusals.push_back(diagnose(stage.turn, stage.left.front()));
    return std::ranges::max(refusals, {}, &Refusal::reason);
}

// The blots that a route hits where no stop was written.
std::vector<Point> hitsOnTheWay(const Steps& route, std::span<const Move> moves)
{
    std::vector<Point> points;
    for (const Step step : route) {
        if (step.hits && std::ranges::find(moves, step.to, &Move::to) == moves.end())
            points.push_back(step.to);
    }
    return points;
}

} // namespace

std::expected<std::vector<Steps>, Refusal> findRoutes(const Turn& turn, std::span<const Move> moves,
                                                      Extent extent)
{
    if (!turn.roll()) {
        assert(moves.size() == 1);
        const auto step = judgeWithAnyDie(turn.position(), turn.side(), moves.front());
        if (!step)
            return std::unexpected(step.error());
        return std::vector<Steps>{{*step}};
    }

    const Search search(turn, moves);
    if (!search.furthest().front().left.empty())
        return std::unexpected(kindestRefusal(search.furthest()));

    std::vector<Turn> legal;
    std::optional<Refusal> refusal;
    for (const auto& [end, left] : search.furthest()) {
        const auto reason =
            extent == Extent::Whole && !end.isComplete() ? Reason::MustPlayMore : end.deadEnd();
        if (reason)
            refusal =
                Refusal{*reason, moves.empty() ? Move() : moves.back(), end.position(), {}, end.diceLeft()};
        else
            legal.push_back(end);
    }
    if (legal.empty())
        return std::unexpected(*refusal);

    // For one result, the route that spends least: fewest dice, then lowest.
    std::ranges::stable_sort(legal, {}, [&](const Turn& end) {
        const int hits = end.position().stones(opponent(turn.side()), Point::bar());
        return std::tuple(hits, end.steps().size(),
                          end.diceLeft().empty() ? 0 : -end.diceLeft().front().pips());
    });
    std::vector<Steps> routes;
    for (auto end = legal.begin(); end != legal.end(); ++end) {
        if (std::ranges::find(legal.begin(), end, end->position(), &Turn::position) == end)
            routes.emplace_back(end->steps().begin() + std::ssize(turn.steps()), end->steps().end());
    }
    return routes;
}

std::expected<Steps, Refusal> judge(const Turn& turn, std::span<const Move> moves, Extent extent)
{
    const auto routes = findRoutes(turn, moves, extent);
    if (!routes)
        return std::unexpected(routes.error());
    if (routes->size() == 1 || hitsOnTheWay(routes->front(), moves).empty())
        return routes->front();

    Refusal refusal{Reason::Ambiguous,
                    std::ranges::max(moves, {}, &Move::distance),
                    turn.position(),
                    {},
                    turn.diceLeft()};
    for (const Steps& route : *routes)
        std::ranges::copy(hitsOnTheWay(route, moves), std::back_inserter(refusal.causes));
    return std::unexpected(refusal);
}

std::expected<Step, Refusal> judgeDie(const Turn& turn, Point from, Die die)
{
    auto step = judgeStep(turn.position(), turn.side(), from, die);
    if (!step)
        return step;
    const Turn after = turn.after(*step);
    if (const auto reason = after.deadEnd())
        return std::unexpected(Refusal{*reason, {from, step->to}, after.position(), {}, after.diceLeft()});
    return step;
}

std::optional<Steps> asWritten(Position position, Side side, std::vector<Move> moves)
{
    std::ranges::sort(moves, std::greater());
    Steps steps;
    for (const auto [from, to] : moves) {
        if (from == Point::off() || position.stones(side, from) == 0 || position.isBlocked(side, to))
            return std::nullopt;
        steps.push_back({from, to, {}, position.opposing(side, to) == 1});
        position.play(side, steps.back());
    }
    return steps;
}

std::vector<Point> targets(const Turn& turn, Point from)
{
    std::vector<Point> points;
    for (int number = from.number() - 1; number >= 0; --number) {
        const Move move{from, Point(number)};
        if (findRoutes(turn, {&move, 1}, Extent::Part))
            points.push_back(move.to);
    }
    return points;
}

std::vector<Point> movableStones(const Turn& turn)
{
    auto points = turn.position().occupiedBehind(turn.side(), Point::off());
    std::erase_if(points, [&](Point from) { return targets(turn, from).empty(); });
    return points;
}

std::optional<Refusal> whyStuck(const Turn& turn, Point from)
{
    if (auto refusal = checkSetOff(turn.position(), turn.side(), {from, Point::off()}))
        return refusal;
    if (!targets(turn, from).empty())
        return std::nullopt;

    const auto dice =
        turn.roll() ? distinct(turn.diceLeft()) : std::vector{Die(6), Die(5), Die(4), Die(3), Die(2), Die(1)};
    Refusal stuck{Reason::WrongDistance, {from, from}, turn.position()};
    for (const Die die : dice) {
        const Move move{from, from.after(die)};
        const Refusal refusal = findRoutes(turn, {&move, 1}, Extent::Part).error();
        if (die == dice.front() || refusal.reason > stuck.reason)
            stuck = refusal;
        else if (refusal.reason == Reason::Blocked && stuck.reason == Reason::Blocked)
            stuck.causes.push_back(move.to);
    }
    return stuck;
}

} // namespace parlour::backgammon
