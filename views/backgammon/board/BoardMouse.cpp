#include "views/backgammon/board/BoardMouse.h"

#include "views/backgammon/board/BoardView.h"

#include <QApplication>

namespace parlour::backgammon {

BoardMouse::BoardMouse(BoardView& view) : QObject(&view), m_view(view) {}

const Scene& BoardMouse::scene() const
{
    return m_view.scene();
}

std::optional<Point> BoardMouse::pointAt(QPointF spot) const
{
    return m_view.board().pointAt(spot, scene().turn.side());
}

bool BoardMouse::isOnDice(QPointF spot) const
{
    return (scene().turn.roll() || scene().awaitsRoll) &&
           m_view.board().dice(scene().turn.side()).contains(spot);
}

bool BoardMouse::isOnCube(QPointF spot) const
{
    return scene().hasCube && !scene().offeredCube && m_view.board().cube(scene().cube.owner).contains(spot);
}

bool BoardMouse::eventFilter(QObject*, QEvent* event)
{
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;

    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (auto* mover = qobject_cast<BoardModel*>(m_view.model())) {
        if (isPress)
            press(*mover, mouse);
        else if (event->type() == QEvent::MouseMove)
            move(*mover, mouse.position());
        else
            release(*mover, mouse.position());
    } else if (auto* setup = qobject_cast<SetupModel*>(m_view.model()); setup && isPress) {
        place(*setup, mouse);
    }
    return true;
}

void BoardMouse::press(BoardModel& model, const QMouseEvent& event)
{
    m_view.stopFlights();
    m_view.setDragged(std::nullopt);
    m_press.reset();
    const auto point = pointAt(event.position());
    const bool isLeft = event.button() == Qt::LeftButton;
    const bool isSecondClick =
        event.type() == QEvent::MouseButtonDblClick && scene().held == point && scene().turn.roll();

    if (isLeft && isOnDice(event.position())) {
        model.pressDice();
    } else if (isLeft && isOnCube(event.position()) && !scene().held) {
        model.pressCube();
    } else if (point && event.button() == Qt::RightButton && scene().turn.roll() && hasStone(*point)) {
        model.playDie(*point, BoardModel::WhichDie::Lower);
    } else if (!point || !isLeft) {
        model.putDown();
    } else if (isSecondClick) {
        model.playDie(*point, BoardModel::WhichDie::Higher);
    } else {
        m_press = Press{event.position(), *point, !scene().held};
        if (m_press->isPickUp)
            model.pickUp(*point);
    }
}

void BoardMouse::move(BoardModel& model, QPointF spot)
{
    const auto under = pointAt(spot);
    const bool isLive = isOnDice(spot) || isOnCube(spot) || (under && (scene().held || hasStone(*under)));
    m_view.setCursor(isLive ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_press || !hasStone(m_press->point))
        return;
    if (!m_press->isDrag) {
        if ((spot - m_press->spot).manhattanLength() <
            std::max<double>(QApplication::startDragDistance(), m_view.board().stone() / 3))
            return;
        m_press->isDrag = true;
        if (!m_press->isPickUp)
            model.pickUp(m_press->point);
    }
    m_view.setDragged(spot);
}

void BoardMouse::release(BoardModel& model, QPointF spot)
{
    const auto press = std::exchange(m_press, std::nullopt);
    if (press && scene().held) {
        const Point from = *scene().held;
        const auto to = press->isDrag ? pointAt(spot) : press->point;
        // A drag that ends where it began was a click with an unsteady hand, and keeps the stone.
        if (to && to != from)
            model.moveTo(*to);
        else if (!to || (!press->isPickUp && !press->isDrag))
            model.putDown();
        if (!to || scene().held)
            m_view.returnDragged(from);
    }
    m_view.setDragged(std::nullopt);
}

void BoardMouse::place(SetupModel& model, const QMouseEvent& event) const
{
    const BoardLayout& board = m_view.board();
    Side side = event.button() == Qt::RightButton ? opponent(model.brush()) : model.brush();
    const auto point = board.pointAt(event.position(), side);
    if (!point)
        return;
    if (!point->isOnBoard() &&
        board.isAtTop(side, *point) != (event.position().y() < board.frame().center().y()))
        side = opponent(side);

    // A full stack has no higher place to click, so beyond it is one more, and its top stone is one fewer.
    const int count = scene().turn.position().stones(side, *point);
    const int capacity = BoardLayout::capacity(*point);
    int height = board.heightAt(event.position(), side, *point);
    if (point != Point::off() && count >= capacity && height >= capacity)
        height += count - capacity;
    model.place(side, *point, height);
}

} // namespace parlour::backgammon
