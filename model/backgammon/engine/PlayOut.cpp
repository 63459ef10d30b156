#include "model/backgammon/engine/PlayOut.h"

#include <algorithm>

namespace parlour::backgammon {

namespace {

constexpr int throwCount = Die::faces * Die::faces;

using Replies = std::array<Reply, allRolls.size()>;

Value meanOf(const Replies& replies)
{
    Value mean;
    for (std::size_t index = 0; index < replies.size(); ++index)
        mean.add(replies[index].value, allRolls[index].share());
    return mean;
}

/// One game in progress.
class GameInPlay {
public:
    GameInPlay(Searcher& searcher, const MatchTable& table, const Game& game)
        : m_searcher(searcher), m_table(table), m_first(game.side), m_game(game), m_stakes(table.stakes(game))
    {}

    void lookAtEveryRoll()
    {
        std::ranges::transform(allRolls, m_replies.begin(), [this](Roll roll) {
            return m_searcher.bestReply(m_game.position, m_game.side, roll, m_stakes, 0);
        });
        m_mean = meanOf(m_replies);
    }

    /// Doubles if that is right, and answers. Returns how the game ends, if it is dropped.
    std::optional<Outcome> handleCube()
    {
        const Side side = m_game.side;
        const Turned cube = m_stakes.cube();
        if (m_mean.withBestCube(m_stakes, side).worth() <= m_mean.worth())
            return std::nullopt;
        if (const double dropped = m_stakes.ofWin(side, Margin::Single, cube);
            m_mean[cube.by(side)] > dropped)
            return endingWith(m_mean.chances, dropped);
        m_game = m_game.doubled().taken();
        m_stakes = m_table.stakes(m_game);
        lookAtEveryRoll();
        return std::nullopt;
    }

    /// Returns how the game ends, if it does.
    std::optional<Outcome> play(Roll roll)
    {
        const Reply& reply = m_replies[std::ranges::find(allRolls, roll) - allRolls.begin()];
        // The last roll's luck is all that parts the result from what was expected before it.
        if (reply.play.result.isOver())
            return endingAsExpected();
        note(m_mean.chances, m_mean.worth(), 1);
        note(reply.value.chances, reply.value.worth(), -1);
        const Play play = m_searcher.choose(m_game.position, m_game.side, roll, m_stakes, wideReach).play;
        m_game = m_game.played(play.steps());
        return std::nullopt;
    }

    Outcome endingAsExpected() { return endingWith(m_mean.chances, m_mean.worth()); }

private:
    void note(const Chances& chances, double worth, double sign)
    {
        const bool isFirst = m_game.side == m_first;
        m_outcome.chances.add(isFirst ? chances : chances.flipped(), sign);
        m_outcome.worth += sign * (isFirst ? worth : -worth);
    }

    Outcome endingWith(const Chances& chances, double worth)
    {
        note(chances, worth, 1);
        return m_outcome;
    }

    Searcher& m_searcher;
    const MatchTable& m_table;
    Side m_first;
    Game m_game;
    Stakes m_stakes;
    Replies m_replies;
    Value m_mean;
    Outcome m_outcome;
};

} // namespace

RolloutDice::RolloutDice(std::uint64_t seed, int game)
    : m_dice(fairDice(seed * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(game)))
{
    // Steps of 7 and 11 spread a run of fewer games over both dice. The seed says where they begin.
    const DiceSource shift = fairDice(~seed);
    const auto turned = [&shift](int count) {
        const int high = shift().pips();
        return (count + Die::faces * high + shift().pips()) % throwCount;
    };
    m_firstThrows = {turned(7 * (game % throwCount)), turned(11 * (game % throwCount) + game / throwCount)};
}

Roll RolloutDice::next()
{
    if (m_count == m_firstThrows.size())
        return Roll::from(m_dice);
    const int number = m_firstThrows[m_count++];
    return {Die(1 + number / Die::faces), Die(1 + number % Die::faces)};
}

Outcome playOut(Searcher& searcher, const MatchTable& table, const RolloutStart& start, RolloutDice dice,
                std::optional<int> mostTurns)
{
    // Two sides that are both shut out would roll for ever.
    constexpr int longestGame = 1000;
    assert(start.game.phase == Phase::ToRoll);
    if (start.game.position.isOver()) {
        const Value value =
            searcher.beforeRoll(start.game.position, start.game.side, table.stakes(start.game), 0);
        return {value.chances, value.worth()};
    }

    GameInPlay game(searcher, table, start.game);
    for (int turn = 0;; ++turn) {
        game.lookAtEveryRoll();
        if (turn > 0 || !start.hasDeclinedToDouble) {
            if (const auto dropped = game.handleCube())
                return *dropped;
        }
        if (turn == mostTurns.value_or(longestGame))
            return game.endingAsExpected();
        if (const auto ended = game.play(dice.next()))
            return *ended;
    }
}

} // namespace parlour::backgammon
