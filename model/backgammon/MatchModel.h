#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/MatchState.h"
#include "model/backgammon/formats/GameWording.h"
#include "model/common/History.h"

namespace parlour::backgammon {

/// A match that is played, or looked back over. Its actions are for whichever side is to act, whoever plays
/// that.
class MatchModel : public BoardModel {
    Q_OBJECT

public:
    explicit MatchModel(DiceSource dice, QObject* parent = nullptr);

    const MatchState& state() const { return m_history.state(); }
    GameWording wording() const { return GameWording(state().names()); }
    Game game() const override;
    Turn turn() const override { return m_reviewed ? game().turn() : state().turn(); }
    Scene scene() const override;
    QUndoStack& undoStack() override { return m_history.stack(); }

    void begin(const PerSide<QString>& names, const Terms& terms);
    /// Shows the first problem, or the start of a match that is over, or else where it stopped.
    void open(Match match);
    /// Takes up where an earlier run left off. Only the steps can be undone.
    void restore(MatchState state, const Steps& steps);
    /// A copy of the match that a worker may keep. It is made once for each state.
    std::shared_ptr<const Match> record() const;

    /// The event that is looked at; none while the present is shown.
    std::optional<int> reviewed() const { return m_reviewed; }
    void review(std::optional<int> event);
    void step(Direction direction);
    /// The first event with a problem after the one that is looked at, going round.
    std::optional<int> nextProblem() const;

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

signals:
    /// The events are others, or more, or fewer. It comes before `changed`.
    void eventsChanged(bool isSameMatch);
    /// The roll that was just made cannot be played.
    void rolledInVain();

protected:
    Message prompt() const override;
    std::optional<Message> obstacle() const override;
    void commit(const Steps& steps) override;

private:
    void takeThrow(const MatchState& from, MatchState::Throw dice);
    bool isLive() const { return !m_reviewed && !state().game().resignation && !state().isLost(); }

    DiceSource m_dice;
    bool m_hasRealDice = false;
    std::optional<int> m_reviewed;
    mutable std::shared_ptr<const Match> m_record;
    History<MatchState> m_history;
};

} // namespace parlour::backgammon
