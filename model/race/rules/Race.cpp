#include "model/race/rules/Race.h"

#include <algorithm>

namespace parlour::race {

Race::Race(Setup setup, Supply supply) : m_setup(std::move(setup)), m_supply(supply)
{
    while (const auto next = turnAfter(m_last)) {
        m_last = *next;
        if (m_turnCount++ % milestoneGap == 0)
            m_milestones.push_back(m_last);
    }
    if (supply == Supply::Live && !isFinished())
        m_awaited = other(m_last.kid);
}

std::optional<Turn> Race::turnAfter(const Turn& last) const
{
    const auto hasRolls = [&](Kid kid) { return last.after[kid].rollsUsed < std::ssize(m_setup.rolls[kid]); };
    if (last.finishes() || (m_supply == Supply::Fixed && !hasRolls(Kid::A) && !hasRolls(Kid::B)))
        return std::nullopt;

    Turn turn{last.kid == Kid::B ? last.round + 1 : last.round, other(last.kid), std::nullopt, last.after};
    Standing& standing = turn.after[turn.kid];
    if (standing.mustWait) {
        standing.mustWait = false;
        return turn;
    }
    if (!hasRolls(turn.kid))
        return m_supply == Supply::Live ? std::nullopt : turnAfter(turn);
    turn.move = board().move(standing.square, m_setup.rolls[turn.kid][standing.rollsUsed]);
    standing = {turn.move->to(), turn.move->effect == Kind::MissTurn, standing.rollsUsed + 1};
    return turn;
}

Turn Race::turn(int index) const
{
    assert(index >= 0 && index < m_turnCount);
    Turn found = m_milestones[index / milestoneGap];
    for (int rest = index % milestoneGap; rest > 0; --rest)
        found = *turnAfter(found);
    return found;
}

std::vector<Turn> Race::turns() const
{
    std::vector<Turn> all;
    all.reserve(m_turnCount);
    while (const auto next = turnAfter(all.empty() ? beforeTheFirst : all.back()))
        all.push_back(*next);
    return all;
}

PerKid<Standing> Race::standings(int turns) const
{
    return turns == 0 ? PerKid<Standing>() : turn(turns - 1).after;
}

std::optional<Kid> Race::winner() const
{
    const auto last = standings(turnCount());
    if (m_awaited || last[Kid::A].square == last[Kid::B].square)
        return std::nullopt;
    return last[Kid::A].square > last[Kid::B].square ? Kid::A : Kid::B;
}

Setup withNewDice(const Board& board, const DiceSource& dice)
{
    // Ample for an ordinary board of this length, and an end for one that nobody finishes.
    const int plenty = std::max(200, 2 * board.size());
    Setup setup{board};
    for (const Kid kid : bothKids)
        std::generate_n(std::back_inserter(setup.rolls[kid]), plenty, dice);

    const Race race(setup);
    const auto last = race.standings(race.turnCount());
    for (const Kid kid : bothKids)
        setup.rolls[kid].resize(std::max(last[Kid::A].rollsUsed, last[Kid::B].rollsUsed));
    return setup;
}

} // namespace parlour::race
