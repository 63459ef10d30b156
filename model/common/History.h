#pragma once

#include "model/common/UndoStack.h"
#include "model/common/rules/Direction.h"

#include <functional>

namespace parlour {

/// A value with undo and redo. Each change is kept as a snapshot, dice included, so nothing is ever rolled
/// twice.
template <typename State>
class History {
public:
    /// Hears of every change, after it is made. `left` is the state that held until then.
    using Listener = std::function<void(const State& left, Direction direction)>;

    /// Changes that follow each other in one group other than `alone` are undone together, as typing is.
    enum class Group : int {};
    static constexpr Group alone{-1};

    History(State initial, Listener listener) : m_state(std::move(initial)), m_listener(std::move(listener))
    {}

    const State& state() const { return m_state; }
    UndoStack& stack() { return m_stack; }
    const UndoStack& stack() const { return m_stack; }

    void commit(State next, const QString& name, Group group = alone)
    {
        m_stack.push(new Change(*this, std::move(next), name, group));
    }

    /// Makes `next` part of the last change, to be undone with it.
    void amend(State next, const QString& name)
    {
        if (m_stack.canRedo())
            commit(std::move(next), name);
        else
            m_listener(std::exchange(m_state, std::move(next)), Direction::Forward);
    }

private:
    /// Holds whichever of its two states is not the present one.
    class Change : public QUndoCommand {
    public:
        Change(History& history, State other, const QString& name, Group group)
            : QUndoCommand(name), m_history(history), m_other(std::move(other)), m_group(group)
        {}

        void redo() override { exchange(Direction::Forward); }
        void undo() override { exchange(Direction::Backward); }
        int id() const override { return static_cast<int>(m_group); }
        bool mergeWith(const QUndoCommand*) override { return true; }

    private:
        void exchange(Direction direction)
        {
            std::swap(m_history.m_state, m_other);
            m_history.m_listener(m_other, direction);
        }

        History& m_history;
        State m_other;
        Group m_group;
    };

    State m_state;
    Listener m_listener;
    UndoStack m_stack;
};

} // namespace parlour
