#pragma once

#include "model/common/basics/EnumArray.h"
#include "model/race/rules/Board.h"

namespace parlour::race {

enum class Kid : std::uint8_t { A, B };
inline constexpr std::array bothKids{Kid::A, Kid::B};

constexpr Kid other(Kid kid)
{
    return kid == Kid::A ? Kid::B : Kid::A;
}

template <typename Value>
using PerKid = EnumArray<Kid, Value, 2>;

using Rolls = std::vector<Die>;
inline constexpr int maxRolls = 100'000;

/// All that decides a race.
struct Setup {
    Board board;
    PerKid<Rolls> rolls = {};

    bool hasRolls() const { return !rolls[Kid::A].empty() || !rolls[Kid::B].empty(); }
    bool operator==(const Setup&) const = default;
};

/// How one kid stands between turns.
struct Standing {
    Square square;
    bool mustWait = false;
    int rollsUsed = 0;

    bool operator==(const Standing&) const = default;
};

/// One kid's go: a move, or none when the turn is missed.
struct Turn {
    int round = 1;
    Kid kid = Kid::A;
    std::optional<Move> move;
    PerKid<Standing> after;

    bool finishes() const { return move && move->effect == Kind::Finish; }
    bool operator==(const Turn&) const = default;
};

/// What it means when a kid has no roll left.
enum class Supply {
    /// There are no more: the other plays on alone.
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
    Supply supply() const { return m_supply; }
    int turnCount() const { return m_turnCount; }
    Turn turn(int index) const;
    std::vector<Turn> turns() const;
    int rounds() const { return m_last.round; }
    /// How the kids stand after the first `turns` turns.
    PerKid<Standing> standings(int turns) const;

    /// Whether a kid reached the finish before the rolls ran out.
    bool isFinished() const { return m_last.finishes(); }
    /// The kid whose roll a live race waits for.
    std::optional<Kid> awaited() const { return m_awaited; }
    /// None for a tie, and while a roll is awaited.
    std::optional<Kid> winner() const;

private:
    static constexpr Turn beforeTheFirst{0, Kid::B, {}, {}};
    static constexpr int milestoneGap = 32;

    /// Makes `turn` the one that follows it, if there is one.
    bool advance(Turn& turn) const;

    Setup m_setup;
    Supply m_supply;
    /// One turn in `milestoneGap` is kept, and the rest are played again from there: the longest race
    /// would take 20 MB, and be slow to edit.
    std::vector<Turn> m_milestones;
    Turn m_last = beforeTheFirst;
    int m_turnCount = 0;
    std::optional<Kid> m_awaited;
};

/// Fresh rolls for `board`: as many as it takes for one kid to finish, if that happens in a watchable time.
Setup withNewDice(const Board& board, const DiceSource& dice);

} // namespace parlour::race
