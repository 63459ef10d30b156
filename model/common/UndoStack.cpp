#include "model/common/UndoStack.h"

namespace parlour {

void UndoStack::takeBack()
{
    m_isPassing = true;
    while (m_isPassing && canUndo()) {
        m_isPassing = false;
        undo();
    }
}

} // namespace parlour
