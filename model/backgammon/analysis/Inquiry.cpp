#include "model/backgammon/analysis/Inquiry.h"

#include "model/backgammon/analysis/Adviser.h"

namespace parlour::backgammon {
namespace {

/// Each first roll, so that no figure is shown that leans on some of them.
constexpr int gamesAtATime = 36;

} // namespace

Inquiry Inquiry::deepened(const Task& task, const std::optional<Position>& chosen) const
{
    assert(!isDone());
    Inquiry deeper = *this;
    if (!m_level)
        deeper.search(advisersLevel, task, chosen);
    else if (m_level < Level::Master)
        deeper.search(Level::Master, task, chosen);
    else if (m_game.roll)
        deeper.rollOutPlays(task, chosen);
    else
        deeper.rollOutCube(task);
    return deeper;
}

Inquiry Inquiry::searched(Level level, const Task& task, const std::optional<Position>& chosen) const
{
    Inquiry deeper = *this;
    deeper.search(level, task, chosen);
    return deeper;
}

Grounds Inquiry::grounds() const
{
    if (m_cube)
        return m_cube->grounds;
    return m_plays.empty() ? Grounds() : m_plays.front().grounds;
}

void Inquiry::search(Level level, const Task& task, const std::optional<Position>& chosen)
{
    m_level = level;
    Player player(m_weights, level, task.stop);
    if (m_game.roll)
        m_plays = player.rank(m_game, chosen);
    else
        m_cube = player.weighCube(m_game);
    const bool hasChoice = m_cube ? m_cube->mayDouble : m_plays.size() > 1;
    if (grounds().isExact || !hasChoice)
        m_progress = 1;
}

void Inquiry::rollOutPlays(const Task& task, const std::optional<Position>& chosen)
{
    if (!m_playStudy)
        m_playStudy.emplace(m_weights, m_game, m_plays, RolloutPlan(), chosen);
    if (!m_playStudy->rollout().play(gamesAtATime, task))
        return;
    m_plays = m_playStudy->result();
    m_progress = std::max(m_progress, m_playStudy->progress());
}

void Inquiry::rollOutCube(const Task& task)
{
    if (!m_cubeStudy)
        m_cubeStudy.emplace(m_weights, m_game);
    if (!m_cubeStudy->rollout().play(gamesAtATime, task))
        return;
    m_cube = m_cubeStudy->result();
    m_progress = std::max(m_progress, m_cubeStudy->progress());
}

} // namespace parlour::backgammon
