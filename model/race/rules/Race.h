#pragma once

#include "model/race/rules/Board.h"
#include "model/race/rules/Party.h"

namespace parlour::race {

using Rolls = std::vector<Die>;
inline constexpr int maxRolls = 100'000;

/// All that decides a race.
struct Setup {
    Board board;
    /// None for those who are not of the party.
    PerKid<Rolls> rolls = {};
    Party party = {};

    bool hasRolls() const;
    bool operator==(const Setup&) const = default;
};

/// How one kid stands between turns.
struct Standing {
    Square square;
    bool mustWait = false;
    int rollsUsed = 0;

    Standing afterWaiting() const { return {square, false, rollsUsed}; }
    Standing after(const Move& move) const { return {move.to, move.effect == Kind::MissTurn, rollsUsed + 1}; }
    bool operator==(const Standing&) const = default;
};

/// One kid's go: a move, or none when the turn is missed. Rolling again is another one, in the same round.
struct Turn {
    int round = 1;
    Kid kid = Kid::A;
    std::optional<Move> move = {};
    PerKid<Standing> after = {};

    bool finishes() const { return move && move->finishes; }
    bool rollsAgain() const { return move && move->rollsAgain(); }
    /// Who is due after it, if nobody has run out of rolls.
    Kid next(Party party) const { return rollsAgain() ? kid : party.after(kid); }
    bool operator==(const Turn&) const = default;
};

/// What it means when a kid has no roll left.
enum class Supply {
    /// There are no more: the others play on.
    Fixed,
    /// The next has yet to be rolled: the race waits for it.
    Live,
};

/// A race, run as far as its rolls go.
class Race {
public:
    explicit Race(Setup setup = Setup{Board()}, Supply supply = Supply::Fixed);

    const Setup& setup() const { return m_setup; }
    const Board& board() const { return m_setup.board; }
    Party party() const { return m_setup.party; }
    Supply supply() const { return m_supply; }
    int turnCount() const { return m_turnCount; }
    Turn turn(int index) const;
    std::vector<Turn> turns() const;
    int rounds() const { return m_last.round; }
    /// How the kids stand after the first `turns` turns.
    PerKid<Standing> standings(int turns) const;
    /// Who is due then, if nobody has run out of rolls.
    Kid dueAfter(int turns) const;

    /// Whether a kid reached the finish before the rolls ran out.
    bool isFinished() const { return m_last.finishes(); }
    /// The kid whose roll a live race waits for.
    std::optional<Kid> awaited() const;
    /// None for a tie, and while a roll is awaited.
    std::optional<Kid> winner() const;

private:
    static constexpr int milestoneGap = 32;

    Turn beforeTheFirst() const;
    /// Makes `turn` the one that follows it, if there is one.
    bool advance(Turn& turn) const;

    Setup m_setup;
    Supply m_supply;
    /// One turn in `milestoneGap` is kept, and the rest are played again from there: the longest race
    /// would take 70 MB, and be slow to edit.
    std::vector<Turn> m_milestones;
    Turn m_last;
    int m_turnCount = 0;
};

/// The kids who are furthest along.
std::vector<Kid> leaders(Party party, const PerKid<Standing>& standings);

} // namespace parlour::race
