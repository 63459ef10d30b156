#pragma once

#include "model/backgammon/rules/Judge.h"
#include "tests/support/Window.h"
#include "views/backgammon/board/BoardView.h"

namespace parlour::test {

/// A hand on the backgammon board of a window. Points are in the numbering that the board shows.
class BoardHand {
public:
    static constexpr int bar = 25;
    static constexpr int off = 0;

    /// Turns to the backgammon page.
    explicit BoardHand(Window& window) : m_view(window.find<backgammon::BoardView>("backgammonBoard"))
    {
        window.clickTab("pages", 1);
    }

    backgammon::BoardView& view() const { return *m_view; }
    const backgammon::Scene& scene() const { return m_view->scene(); }
    const backgammon::Position& position() const { return scene().turn.position(); }
    int stones(int point) const { return position().stones(scene().turn.side(), backgammon::Point(point)); }

    QPoint spot(int point, int height = 1) const
    {
        return m_view->board().slot(scene().turn.side(), backgammon::Point(point), height - 1).toPoint();
    }

    void click(int point, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseClick(m_view, button, {}, spot(point));
    }

    /// As a window system sends it: a click, then a second press that is marked as a double-click.
    void doubleClick(int point) const
    {
        click(point);
        QTest::mouseDClick(m_view, Qt::LeftButton, {}, spot(point));
    }

    void clickAt(QPointF where) const { QTest::mouseClick(m_view, Qt::LeftButton, {}, where.toPoint()); }
    void clickDice() const { clickAt(m_view->board().dice(scene().turn.side()).center()); }
    void clickCube() const { clickAt(m_view->board().cube(scene().cube.owner).center()); }

    void move(int from, int to) const
    {
        click(from);
        click(to);
    }

    /// Clicks the dice if it has to, or else moves the rearmost stone to the nearest place that lights up.
    void playSomething() const
    {
        const auto movable = backgammon::movableStones(scene().turn);
        if (scene().awaitsRoll || movable.empty()) {
            clickDice();
            return;
        }
        // Against the computer, that one click has played it.
        click(movable.front().number());
        while (scene().held)
            click(scene().targets.front().number());
    }
    void drag(int from, int to) const
    {
        QTest::mousePress(m_view, Qt::LeftButton, {}, spot(from));
        QTest::mouseMove(m_view, m_view->rect().center());
        QTest::mouseMove(m_view, spot(to));
        QTest::mouseRelease(m_view, Qt::LeftButton, {}, spot(to));
    }

private:
    backgammon::BoardView* m_view;
};

inline QList<int> numbers(const std::vector<backgammon::Point>& points)
{
    QList<int> list;
    for (const backgammon::Point point : points)
        list << point.number();
    return list;
}

} // namespace parlour::test
