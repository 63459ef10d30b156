#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/SetupModel.h"

#include <QMouseEvent>

namespace parlour::backgammon {

class BoardView;

/// Turns clicks and drags on a board into requests to its model.
class BoardMouse : public QObject {
    Q_OBJECT

public:
    explicit BoardMouse(BoardView& view);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The left button, while it is down.
    struct Press {
        QPointF spot;
        Point point;
        /// Whether this press picked the stone up.
        bool isPickUp;
        bool isDrag = false;
    };

    void press(BoardModel& model, const QMouseEvent& event);
    void move(BoardModel& model, QPointF spot);
    void release(BoardModel& model, QPointF spot);
    void place(SetupModel& model, const QMouseEvent& event) const;

    const Scene& scene() const;
    std::optional<Point> pointAt(QPointF spot) const;
    bool hasStone(Point point) const
    {
        return scene().turn.position().stones(scene().turn.side(), point) > 0;
    }
    bool isOnDice(QPointF spot) const;
    bool isOnCube(QPointF spot) const;

    BoardView& m_view;
    std::optional<Press> m_press;
};

} // namespace parlour::backgammon
