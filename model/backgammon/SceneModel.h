#pragma once

#include "model/backgammon/Scene.h"
#include "model/common/UndoStack.h"

namespace parlour::backgammon {

/// Something that a board can show.
class SceneModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual Scene scene() const = 0;
    /// What is shown, as an ID would hold it.
    virtual Game snapshot() const = 0;
    /// What is being decided: in the middle of a turn, the game as that began.
    virtual Game decision() const { return snapshot(); }
    virtual UndoStack& undoStack() = 0;

signals:
    void changed();
};

} // namespace parlour::backgammon
