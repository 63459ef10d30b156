#pragma once

#include <QUndoStack>

namespace parlour {

/// An undo stack in which some states are no place to stop at, such as those from which a computer would at
/// once play on.
class UndoStack : public QUndoStack {
    Q_OBJECT

public:
    using QUndoStack::QUndoStack;

    /// What Undo does: takes back one change, and more for as long as they are passed over.
    void takeBack();
    /// To be called while a change is undone, if `takeBack` is to go on from the state that this leads to.
    void passOver() { m_isPassing = true; }

private:
    bool m_isPassing = false;
};

} // namespace parlour
