#pragma once

#include "model/backgammon/SetupModel.h"
#include "views/backgammon/board/BoardInput.h"

namespace parlour::backgammon {

class BoardView;

/// Turns clicks and keys into stones that are put down or taken away.
class SetupInput : public BoardInput {
public:
    SetupInput(BoardView& view, SetupModel& model) : m_view(view), m_model(model) {}

    void mousePressed(const QMouseEvent& event) override;
    void pressPoint(Point point) override { addStones(point, 1); }
    void erasePoint(Point point) override { addStones(point, -1); }

private:
    void addStones(Point seen, int change);

    BoardView& m_view;
    SetupModel& m_model;
};

} // namespace parlour::backgammon
