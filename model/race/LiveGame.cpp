#include "model/race/LiveGame.h"

namespace parlour::race {

LiveGame::LiveGame(DiceSource dice, QObject* parent)
    : QObject(parent), m_dice(std::move(dice)), m_history({}, [this](const State& left, Direction) {
          const State& now = m_history.state();
          emit gameChanged(now.record == left.record && now.counts > left.counts);
      })
{}

void LiveGame::setPlayer(Kid kid, const Player& player)
{
    m_players = withPlayer(m_players, kid, player);
    emit playersChanged();
}

void LiveGame::setCountsByHand(bool counts)
{
    m_countsByHand = counts;
    emit playersChanged();
}

LiveGame::State LiveGame::stateOf(const Setup& game, const PerKid<int>& stars)
{
    State state{.record = std::make_shared<Record>(Record{game.rolls}), .party = game.party, .stars = stars};
    for (const Kid kid : game.party)
        state.counts[kid] = game.rolls[kid].size();
    return state;
}

Setup LiveGame::gameIn(const State& state) const
{
    Setup game{m_board, state.record->rolls, state.party};
    for (const Kid kid : state.party)
        game.rolls[kid].resize(state.counts[kid]);
    return game;
}

Setup LiveGame::game() const
{
    return gameIn(m_history.state());
}

void LiveGame::add(Kid kid, std::optional<Die> die)
{
    State next = m_history.state();
    const std::size_t index = next.counts[kid]++;
    if (index >= maxRolls)
        return;
    if (!die && !next.record->seen[kid].contains(index))
        next.record->seen[kid][index] = m_dice();
    Rolls& rolls = next.record->rolls[kid];
    rolls.resize(index);
    rolls.push_back(die ? *die : next.record->seen[kid][index]);
    if (Race(gameIn(next), Supply::Live).isFinished())
        next.stars[kid] = std::min(next.stars[kid] + 1, mostStars);
    if (!m_players[kid].rollsItself)
        ++m_group;
    m_history.commit(std::move(next), tr("Roll"), History<State>::Group{m_group});
}

Party LiveGame::nextParty() const
{
    if (!Race(game(), Supply::Live).isFinished())
        return party();
    return party().startingWith(party().after(party().starter()));
}

void LiveGame::startOver(int kids)
{
    resume({.board = m_board, .party = nextParty().resized(kids)});
}

void LiveGame::resume(const Setup& game)
{
    assert(game.board == m_board);
    // If a kid who rolls alone starts, that is undone with it.
    m_history.commit(stateOf(game, stars()), tr("New Game"), History<State>::Group{++m_group});
}

void LiveGame::clearStars()
{
    State next = m_history.state();
    next.stars = {};
    m_history.commit(std::move(next), tr("Clear the Stars"));
}

void LiveGame::moveTo(const Board& board, int fewestKids)
{
    Setup next{.board = board, .party = nextParty().resized(std::max(party().size(), fewestKids))};
    if (const auto waiting = std::ranges::find(m_waitingGames, board, &Setup::board);
        waiting != m_waitingGames.end()) {
        next = *waiting;
        m_waitingGames.erase(waiting);
    }
    if (Setup left = game(); left.hasRolls())
        m_waitingGames.push_back(std::move(left));
    restore(next, stars());
}

void LiveGame::restore(const Setup& game, const PerKid<int>& stars)
{
    m_board = game.board;
    m_history.commit(stateOf(game, stars), {});
    m_history.stack().clear();
}

} // namespace parlour::race
