#include "model/race/rules/Race.h"

#include <algorithm>
#include <utility>

namespace parlour::race {

Race::Race(Setup setup, Supply supply) : m_setup(std::move(setup)), m_supply(supply)
{
    while (advance(m_last)) {
        if (m_turnCount++ % milestoneGap == 0)
            m_milestones.push_back(m_last);
    }
    if (supply == Supply::Live && !isFinished())
        m_awaited = other(m_last.kid);
}

bool Race::advance(Turn& turn) const
{
    const auto hasRolls = [&](Kid kid) { return turn.after[kid].rollsUsed < std::ssize(m_setup.rolls[kid]); };
    const auto hasTurn = [&](Kid kid) { return turn.after[kid].mustWait || hasRolls(kid); };
    const bool goesOn =
        m_supply == Supply::Live ? hasTurn(other(turn.kid)) : hasRolls(Kid::A) || hasRolls(Kid::B);
    if (turn.finishes() || !goesOn)
        return false;

    do {
        turn.round += turn.kid == Kid::B ? 1 : 0;
        turn.kid = other(turn.kid);
    } while (!hasTurn(turn.kid));

    Standing& standing = turn.after[turn.kid];
    if (std::exchange(standing.mustWait, false)) {
        turn.move.reset();
        return true;
    }
    const Move move = board().move(standing.square, m_setup.rolls[turn.kid][standing.rollsUsed]);
    standing = {move.to(), move.effect == Kind::MissTurn, standing.rollsUsed + 1};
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
    for (Turn turn = beforeTheFirst; advance(turn);)
        all.push_back(turn);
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
