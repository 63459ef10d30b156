#pragma once

#include "model/backgammon/BoardModel.h"
#include "views/backgammon/board/BoardInput.h"

#include <QPointF>

namespace parlour::backgammon {

class BoardView;

/// Turns clicks, drags and keys into moves.
class MoveInput : public BoardInput {
public:
    MoveInput(BoardView& view, BoardModel& model) : m_view(view), m_model(model) {}

    void mousePressed(const QMouseEvent& event) override;
    void mouseMoved(const QMouseEvent& event) override;
    void mouseReleased(const QMouseEvent& event) override;
    void pressPoint(Point point) override;
    void pressDice() override { m_model.pressDice(); }
    void pressCube() override { m_model.pressCube(); }
    void cancel() override { m_model.putDown(); }

private:
    /// The left button, while it is down.
    struct Press {
        QPointF spot;
        Point point;
        /// Whether this press picked the stone up.
        bool isPickUp;
        bool isDrag = false;
    };

    void drop(const Press& press, Point from, QPointF spot);
    const Scene& scene() const;
    std::optional<Point> pointAt(QPointF spot) const;
    bool hasStone(Point point) const;
    bool isOnDice(QPointF spot) const;
    bool isOnCube(QPointF spot) const;

    BoardView& m_view;
    BoardModel& m_model;
    std::optional<Press> m_press;
};

} // namespace parlour::backgammon
