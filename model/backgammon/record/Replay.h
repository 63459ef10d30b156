#pragma once

#include "model/backgammon/record/Action.h"
#include "model/backgammon/record/Audit.h"

namespace parlour::backgammon {

/// Plays a file's actions by the rules, whatever its format, and goes on as well as it can after each
/// problem.
class Replay {
public:
    const Audit& audit() const { return m_audit; }

    /// Takes the actions of one match. What belongs in a game is passed over until one has begun.
    void take(const Action& action);
    /// After the last action.
    Audit finish() &&;

private:
    enum class Sequel { MorePlays, GameEnds, FileEnds };

    Game& game() { return m_audit.match.game; }
    Event& lastEvent() { return m_audit.match.events.last(); }
    void add(Event::Kind kind, Side side, Steps steps = {}, int value = 0);
    void addAsWritten(const Action& action);
    /// Hands the action's comment to the last event.
    void keepComment(const Action& action);
    /// Lists a problem, and marks the last event with it.
    void report(qint64 line, Fault fault, bool losesPosition = false);
    void reportIllegal(const Action& action, Fault fault);
    void loseTrack(const Action& action, Fault fault);
    void loseGame(const Action& action, const QString& cause);
    void loseColumns(const Action& action);

    void beginGame(const action::NewGame& start, qint64 line);
    void takeInGame(const Action& action);
    void takeSetUp(const Action& action, const action::SetUp& setUp);
    void takeInPlay(Action action);
    std::optional<Side> actorFor(const Action& action);
    // From here on, an action in play has its side.
    void takeRoll(const Action& action, const action::Play& play);
    void takeMoves(const Action& action, const action::Play::Moves& moves);
    void takeLeap(const Action& action, const action::Play::Leap& leap, bool isOpening);
    void settleBareRoll(Sequel sequel);
    void takeBareRoll(const Action& action, Sequel sequel);
    void takeDouble(const Action& action, std::optional<int> value);
    void takeBeaver(const Action& action, std::optional<int> value, bool followsBeaver);
    void takeAnswerToBeaver(const Action& action, Side beaverer);
    void takeAnswer(const Action& action);

    void takeWin(const Action& action);
    void settleWin(std::optional<PerSide<int>> nextScore);
    void award(const Action& action, Side winner);
    void checkAwarded();

    Audit m_audit;
    /// The board is no longer known, so the rest of this game is only listed.
    bool m_isPositionUnknown = false;
    /// A board was set up, and whoever acts next is on roll.
    bool m_isTurnOpen = false;
    bool m_isAwarded = false;
    bool m_isResigned = false;
    /// Who has just beavered or raccooned.
    std::optional<Side> m_beaverer;
    int m_startEvent = 0;
    qint64 m_lastLine = 0;
    /// A roll without a play: what it means depends on what follows.
    std::optional<Action> m_bareRoll;
    /// A win that is nobody's until the next game's score is known.
    std::optional<Action> m_unplacedWin;
};

} // namespace parlour::backgammon
