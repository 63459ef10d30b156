#include "model/race/LiveGame.h"

namespace parlour::race {

LiveGame::LiveGame(DiceSource dice, QObject* parent)
    : QObject(parent), m_dice(std::move(dice)), m_history({}, [this](const State& left, Direction direction) {
          emit rollsChanged(direction == Direction::Forward && left.record == m_history.state().record);
      })
{}

void LiveGame::setPlayer(Kid kid, const Player& player)
{
    if (m_players[other(kid)].colour == player.colour)
        m_players[other(kid)].colour = m_players[kid].colour;
    m_players[kid] = player;
    emit playersChanged();
}

PerKid<Rolls> LiveGame::rolls() const
{
    PerKid<Rolls> own = m_history.state().record->rolls;
    for (const Kid kid : bothKids)
        own[kid].resize(m_history.state().counts[kid]);
    return own;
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
    if (!m_players[kid].rollsItself)
        ++m_group;
    m_history.commit(std::move(next), tr("Roll"), History<State>::Group{m_group});
}

void LiveGame::restart(const PerKid<Rolls>& rolls)
{
    m_history.commit(
        {std::make_shared<Record>(Record{rolls}), {{rolls[Kid::A].size(), rolls[Kid::B].size()}}},
        tr("New Game"));
}

} // namespace parlour::race
