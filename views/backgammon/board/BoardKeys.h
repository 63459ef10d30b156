#pragma once

#include "model/backgammon/rules/Position.h"
#include "views/common/Spots.h"

class QKeyEvent;

namespace parlour::backgammon {

class BoardView;

/// The points, the dice and the cube as things to be reached by the keys or by a screen reader.
class BoardKeys : public Spots {
    Q_OBJECT

public:
    explicit BoardKeys(BoardView& view);

    /// The mover's places by their numbers, then the dice and the cube.
    int count() const override { return Point::count + 2; }
    Spot spot(int index) const override;
    int cursor() const override { return m_cursor; }
    void moveCursor(int index) override;
    void press(int index) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Where to draw the focus. None while the mouse is in use.
    std::optional<QRect> focusRect() const;

private:
    static constexpr int diceSpot = Point::count;
    static constexpr int cubeSpot = Point::count + 1;

    QString describe(Point point) const;
    QString describeDice() const;
    bool useKey(const QKeyEvent& event);
    void moveToward(QPoint direction);

    BoardView& m_view;
    int m_cursor = 13;
    bool m_isInUse = false;
};

} // namespace parlour::backgammon
