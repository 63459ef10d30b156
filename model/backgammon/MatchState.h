#pragma once

#include "model/backgammon/Scene.h"
#include "model/backgammon/engine/Level.h"
#include "model/backgammon/record/Match.h"

#include <memory>

namespace parlour::backgammon {

/// A match in play at one moment, cheap enough to keep for every undo. The moments of one match share its
/// events and its dice, and each knows how many of them are its own.
class MatchState {
public:
    using Throw = PerSide<Die>;

    explicit MatchState(Match match);
    static MatchState begin(const PerSide<QString>& names, const Terms& terms);

    const PerSide<QString>& names() const { return m_shared->match.names; }
    auto events() const { return m_shared->match.events.first(m_eventCount); }
    const QList<int>& flawed() const { return m_shared->match.flawed; }
    const Game& game() const { return m_game; }
    const Turn& turn() const { return m_turn; }
    /// How the stones got here from the moment before.
    const Transition& arrival() const { return m_arrival; }
    bool isPositionUnknown() const { return m_shared->match.isPositionUnknown; }
    bool isSameMatch(const MatchState& other) const { return m_shared == other.m_shared; }
    /// A copy that a worker may keep.
    Match match() const;
    /// The level at which the computer plays Red, if it does. It holds for every moment of the match.
    std::optional<Level> computer() const { return m_shared->computer; }
    void setComputer(std::optional<Level> level) const { m_shared->computer = level; }

    /// The next fair throw. After an undo it is the same as before.
    std::pair<MatchState, Throw> thrown(const DiceSource& dice) const;
    /// Throws that were seen and then undone, and so are still to come.
    std::vector<Throw> throwsAhead() const;
    void setThrowsAhead(const std::vector<Throw>& throws);

    MatchState stepped(const Steps& steps) const;
    /// The moment at which the game has become `next`. A game that ends with it is awarded.
    MatchState withGame(const Game& next) const;
    /// Adds an event that is about to happen. The events of moments that were undone are dropped.
    MatchState withEvent(Event::Kind kind, Side side, int value = 0) const;
    MatchState nextGame() const;

private:
    struct Shared {
        Match match;
        std::vector<Throw> throws = {};
        std::optional<Level> computer = {};
    };

    static void release(const Shared* shared);

    std::shared_ptr<Shared> m_shared;
    int m_eventCount;
    std::size_t m_throwCount = 0;
    Game m_game;
    Turn m_turn;
    Transition m_arrival;
};

} // namespace parlour::backgammon
