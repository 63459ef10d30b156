#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/MatchState.h"
#include "model/backgammon/engine/Decision.h"
#include "model/common/History.h"

namespace parlour::backgammon {

/// A match that is played, or looked back over. Its actions are for whichever person is to act; the computer
/// has `carryOut`.
class MatchModel : public BoardModel {
    Q_OBJECT

public:
    explicit MatchModel(DiceSource dice, QObject* parent = nullptr);

    const MatchState& state() const { return m_history.state(); }
    GameWording wording() const override { return GameWording(state().names()); }
    Game game() const override;
    Turn turn() const override { return m_shownEvent ? game().turn() : state().turn(); }
    Scene scene() const override;
    QUndoStack& undoStack() override { return m_history.stack(); }

    std::optional<Message> obstacle() const override;

    void begin(const PerSide<QString>& names, const Terms& terms, std::optional<Level> computer);
    /// Whether any turn has been played.
    bool hasBegun() const { return state().events().size() > 1; }
    /// Shows the first problem, or the start of a match that is over, or else where it stopped.
    void open(Match match);
    /// Takes up where an earlier run left off. Only the steps can be undone.
    void restore(MatchState state, const Steps& steps);

    /// The event that is looked at; none while the present is shown.
    std::optional<int> shownEvent() const { return m_shownEvent; }
    void showEvent(std::optional<int> event);
    void step(Direction direction);
    /// The first of `events`, which are in order, after the one that is looked at, going round.
    std::optional<int> nextAmong(const QList<int>& events) const;
    std::optional<int> nextProblem() const { return nextAmong(state().flawed()); }

    bool hasRealDice() const { return m_hasRealDice; }
    void setRealDice(bool areReal);
    bool awaitsRoll() const;
    void roll();
    /// For the opening roll, White's die comes first.
    Result<void> typeDice(const QString& text);
    void endTurn();
    /// Rolls, or ends the turn.
    void pressDice() override;
    /// Doubles.
    void pressCube() override;
    bool mayResign() const;
    void offerResignation(Margin margin);
    /// Answers a double or a resignation.
    void agree();
    void decline();
    void nextGame();

    /// The level at which the computer plays `side`; none if a person does.
    std::optional<Level> levelOf(Side side) const;
    void setComputer(std::optional<Level> level);
    /// Whether the match waits for the computer now.
    bool awaitsComputer() const { return !m_shownEvent && isComputersTurn() && !m_awaitsComputersDice; }
    /// Does what the computer has decided; of a play, only the next step. That is undone with the last thing
    /// that a person did.
    void carryOut(const Decision& decision);

signals:
    /// The events are others, or more, or fewer. It comes before `changed`.
    void eventsChanged(bool isSameMatch);
    /// The roll that was just made cannot be played.
    void rolledInVain();

protected:
    Message prompt() const override;
    void restartTurn() override { advance(state().withGame(game()), {}); }
    void commit(const Steps& steps) override;

private:
    bool isComputersTurn() const;

    void follow(const MatchState& left, Direction direction);
    void undoFurther();
    void advance(MatchState next, const QString& name);
    void throwDice();
    void finishTurn();
    void offerDouble();
    void answer(Decision::Kind reply);
    void takeThrow(const MatchState& from, MatchState::Throw dice);
    bool isLive() const
    {
        return !m_shownEvent && !state().game().resignation && !state().isPositionUnknown();
    }

    DiceSource m_dice;
    bool m_hasRealDice = false;
    /// The computer has chosen not to double, and a person has to roll the real dice for it.
    bool m_awaitsComputersDice = false;
    std::optional<int> m_shownEvent;
    History<MatchState> m_history;
};

} // namespace parlour::backgammon
