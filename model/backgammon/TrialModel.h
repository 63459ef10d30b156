#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/common/History.h"

namespace parlour::backgammon {

/// A position in which moves are tried out.
class TrialModel : public BoardModel {
    Q_OBJECT

public:
    explicit TrialModel(QObject* parent = nullptr);

    Turn turn() const override { return m_history.state().turn; }
    QUndoStack& undoStack() { return m_history.stack(); }

    void open(const Turn& turn);
    bool canReset() const { return turn() != m_history.state().opened; }
    /// Goes back to the position as it was opened.
    void reset();

signals:
    /// The moves that were tried no longer apply.
    void restarted();

protected:
    Message prompt() const override;
    void commit(const Steps& steps) override;

private:
    struct State {
        Turn opened = Turn();
        Turn turn = Turn();
        /// How the stones got here from the state before.
        Transition arrival = {};
    };

    History<State> m_history;
};

} // namespace parlour::backgammon
