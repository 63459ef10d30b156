#pragma once

#include "model/backgammon/Scene.h"
#include "model/backgammon/record/Match.h"

#include <memory>

namespace parlour::backgammon {

/// A match in play at one moment: its record, and the turn as far as it is played. It is a value, cheap
/// enough to keep for every undo, and each action gives the next one.
class MatchState {
public:
    explicit MatchState(Match match);
    static MatchState begin(const PerSide<QString>& names, const Terms& terms);
    /// With a board that is set up, as in a file that holds one position.
    static MatchState beginAt(const PerSide<QString>& names, const Game& game);

    const Match& match() const { return m_match; }
    const PerSide<QString>& names() const { return m_match.names; }
    const ChunkedList<Event>& events() const { return m_match.events; }
    const Game& game() const { return m_match.game; }
    const Turn& turn() const { return m_turn; }
    /// How the stones got here from the moment before.
    const Transition& arrival() const { return m_arrival; }
    bool isPositionUnknown() const { return m_match.isPositionUnknown; }
    /// Whether a resignation has been turned down in this game.
    bool isToBePlayedOut() const { return m_isToBePlayedOut; }

    /// For the opening roll, each side's die; later, the two dice of the side on roll.
    MatchState rolled(PerSide<Die> dice) const;
    MatchState stepped(const Steps& steps) const;
    MatchState withoutSteps() const { return withGame(game()); }
    MatchState turnEnded() const;
    MatchState doubled() const;
    MatchState offering(Margin resignation) const;
    /// These answer a resignation, or else a double.
    MatchState agreed() const;
    MatchState declined() const;
    MatchState nextGame() const;

private:
    /// The moment at which the game has become `next`. A game that ends with it is awarded.
    MatchState withGame(const Game& next) const;
    /// With an event that is about to happen.
    MatchState withEvent(Event::Kind kind, Side side, int value = 0) const;

    /// Holds on to the events that the match came with, so that they are freed off the GUI thread.
    std::shared_ptr<const Match> m_opened;
    Match m_match;
    Turn m_turn;
    Transition m_arrival;
    bool m_isToBePlayedOut = false;
};

} // namespace parlour::backgammon
