#include "model/race/rules/Race.h"

#include <algorithm>

namespace parlour::race {

bool Setup::hasRolls() const
{
    return !std::ranges::all_of(rolls, &Rolls::empty);
}

Race::Race(Setup setup, Supply supply) : m_setup(std::move(setup)), m_supply(supply), m_last(beforeTheFirst())
{
    while (advance(m_last)) {
        if (m_turnCount++ % milestoneGap == 0)
            m_milestones.push_back(m_last);
    }
}

Turn Race::beforeTheFirst() const
{
    return {.round = 0, .kid = party().after(party().starter(), party().size() - 1)};
}

bool Race::advance(Turn& turn) const
{
    const auto hasRolls = [&](Kid kid) { return turn.after[kid].rollsUsed < std::ssize(m_setup.rolls[kid]); };
    const auto hasTurn = [&](Kid kid) { return turn.after[kid].mustWait || hasRolls(kid); };
    const bool goesOn =
        m_supply == Supply::Live ? hasTurn(turn.next(party())) : std::ranges::any_of(party(), hasRolls);
    if (turn.finishes() || !goesOn)
        return false;

    if (!turn.rollsAgain() || !hasRolls(turn.kid)) {
        do {
            turn.kid = party().after(turn.kid);
            if (turn.kid == party().starter())
                ++turn.round;
        } while (!hasTurn(turn.kid));
    }

    Standing& standing = turn.after[turn.kid];
    if (standing.mustWait) {
        standing = standing.afterWaiting();
        turn.move.reset();
        return true;
    }
    const Move move = board().move(standing.square, m_setup.rolls[turn.kid][standing.rollsUsed]);
    standing = standing.after(move);
    turn.move = move;
    return true;
}

Turn Race::turn(int index) const
{
    assert(index >= 0 && index < m_turnCount);
    Turn found = m_milestones[index / milestoneGap];
    for (int rest = index % milestoneGap; rest > 0; --rest)
        advance(found);
    return found;
}

std::vector<Turn> Race::turns() const
{
    std::vector<Turn> all;
    all.reserve(m_turnCount);
    for (Turn turn = beforeTheFirst(); advance(turn);)
        all.push_back(turn);
    return all;
}

PerKid<Standing> Race::standings(int turns) const
{
    return turns == 0 ? PerKid<Standing>() : turn(turns - 1).after;
}

Kid Race::dueAfter(int turns) const
{
    return turns == 0 ? party().starter() : turn(turns - 1).next(party());
}

std::optional<Kid> Race::awaited() const
{
    if (m_supply == Supply::Fixed || isFinished())
        return std::nullopt;
    return m_last.next(party());
}

std::optional<Kid> Race::winner() const
{
    const std::vector<Kid> ahead = leaders(party(), m_last.after);
    if (awaited() || ahead.size() > 1)
        return std::nullopt;
    return ahead.front();
}

std::vector<Kid> leaders(Party party, const PerKid<Standing>& standings)
{
    const Square furthest = std::ranges::max(standings, {}, &Standing::square).square;
    std::vector<Kid> kids;
    std::ranges::copy_if(party, std::back_inserter(kids),
                         [&](Kid kid) { return standings[kid].square == furthest; });
    return kids;
}

} // namespace parlour::race
