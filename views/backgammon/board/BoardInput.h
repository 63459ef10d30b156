#pragma once

#include "model/backgammon/rules/Position.h"

class QMouseEvent;

namespace parlour::backgammon {

/// What the mouse and the keys mean on a board. Each use of the board has its own, which knows its model.
class BoardInput {
public:
    virtual ~BoardInput() = default;

    /// Of any button, and the second press of a double-click too.
    virtual void mousePressed(const QMouseEvent& event) = 0;
    virtual void mouseMoved(const QMouseEvent&) {}
    virtual void mouseReleased(const QMouseEvent&) {}

    /// These come from the keys or from a screen reader. Points are in the numbering of the side to move.
    virtual void pressPoint(Point point) = 0;
    virtual void erasePoint(Point) {}
    virtual void pressDice() {}
    virtual void pressCube() {}
    virtual void cancel() {}
};

} // namespace parlour::backgammon
