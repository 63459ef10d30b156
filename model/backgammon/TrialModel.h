#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/common/History.h"

namespace parlour::backgammon {

/// A position in which moves are tried out, for either side and with any dice.
class TrialModel : public BoardModel {
    Q_OBJECT

public:
    explicit TrialModel(DiceSource dice, QObject* parent = nullptr);

    Game game() const override { return m_history.state().game; }
    Turn turn() const override { return m_history.state().turn; }
    Scene scene() const override;
    Message prompt() const override;
    std::vector<Choice> openChoices() const override;
    bool takesAnyDie() const override { return !game().roll && game().phase != Phase::Doubled; }
    UndoStack& undoStack() override { return m_history.stack(); }

    void open(const Game& game);
    const Game& opened() const { return m_history.state().opened; }
    /// Takes up where an earlier run left off. Only the steps can be undone.
    void restore(const Game& opened, const Game& game, const Steps& steps);
    bool canReset() const { return turn().position() != m_history.state().opened.position; }
    /// Goes back to the stones as they were opened, with the side and the dice that are chosen now.
    void reset();

    /// While it does, a valid move or a whole play is drawn as arrows, and the stones stay where they were.
    bool keepsPosition() const { return m_keepsPosition; }
    void setKeepsPosition(bool keeps);

    /// These begin a new turn: from where the last one ended, or from its start if it is half played.
    void setSide(Side side);
    /// Without a roll, any die will do.
    void setRoll(std::optional<Roll> roll);
    void roll();
    /// Hands a finished turn to the other side, with a new roll.
    void pressDice() override;
    void pressCube() override;

signals:
    /// The moves that were tried no longer apply.
    void restarted();

protected:
    void restartTurn() override { m_history.commit({opened(), game()}, {}); }
    void commit(const Steps& steps) override;
    Message approval(Message valid) const override;

private:
    struct State {
        Game opened = Game::at(Position::start());
        Game game = opened;
        Turn turn = game.turn();
        /// How the stones got here from the state before.
        Transition arrival = {};
        /// What has been tried while the position is kept.
        Steps drawn = {};
    };

    void beginTurn(Side side, std::optional<Roll> roll, const QString& name);

    DiceSource m_dice;
    bool m_keepsPosition = false;
    History<State> m_history;
};

} // namespace parlour::backgammon
