#include "model/race/rules/Race.h"

#include <algorithm>

namespace parlour::race {

Race::Race(Setup setup, Supply supply) : m_setup(std::move(setup))
{
    m_turns.reserve(m_setup.rolls[Kid::A].size() + m_setup.rolls[Kid::B].size());
    PerKid<Standing> now;
    const auto hasRolls = [&](Kid kid) { return now[kid].rollsUsed < std::ssize(m_setup.rolls[kid]); };

    for (int go = 0; !isFinished() && (supply == Supply::Live || hasRolls(Kid::A) || hasRolls(Kid::B));
         ++go) {
        const Kid kid = bothKids[go % 2];
        Standing& standing = now[kid];
        std::optional<Move> move;
        if (standing.mustWait) {
            standing.mustWait = false;
        } else if (hasRolls(kid)) {
            move = board().move(standing.square, m_setup.rolls[kid][standing.rollsUsed]);
            standing = {move->to(), move->effect == Kind::MissTurn, standing.rollsUsed + 1};
        } else if (supply == Supply::Live) {
            m_awaited = kid;
            break;
        } else {
            continue;
        }
        m_turns.push_back({go / 2 + 1, kid, move, now});
    }
}

PerKid<Standing> Race::standings(int turns) const
{
    return turns == 0 ? PerKid<Standing>() : m_turns[turns - 1].after;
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
