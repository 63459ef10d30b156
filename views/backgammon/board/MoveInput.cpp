#include "views/backgammon/board/MoveInput.h"

#include "views/backgammon/board/BoardView.h"
#include "views/backgammon/board/ScenePainter.h"

#include <QApplication>
#include <QMouseEvent>

namespace parlour::backgammon {

const Scene& MoveInput::scene() const
{
    return m_view.scene();
}

std::optional<Point> MoveInput::pointAt(QPointF spot) const
{
    return m_view.board().pointAt(spot, scene().turn.side());
}

bool MoveInput::hasStone(Point point) const
{
    return scene().turn.position().stones(scene().turn.side(), point) > 0;
}

bool MoveInput::isOnDice(QPointF spot) const
{
    const bool hasDice = scene().turn.roll() || scene().awaitsRoll;
    return hasDice && m_view.board().dice(scene().turn.side()).contains(spot);
}

bool MoveInput::isOnCube(QPointF spot) const
{
    return ScenePainter::cubeRect(m_view.board(), scene()).contains(spot);
}

void MoveInput::mousePressed(const QMouseEvent& event)
{
    m_view.stopFlights();
    m_view.setDragged(std::nullopt);
    m_press.reset();
    const auto point = pointAt(event.position());
    const bool isLeft = event.button() == Qt::LeftButton;
    const bool isSecondClick =
        event.type() == QEvent::MouseButtonDblClick && scene().held == point && scene().turn.roll();

    if (isLeft && isOnDice(event.position())) {
        m_model.pressDice();
    } else if (isLeft && isOnCube(event.position()) && !scene().held) {
        m_model.pressCube();
    } else if (point && event.button() == Qt::RightButton && scene().turn.roll() && hasStone(*point)) {
        m_model.playDie(*point, BoardModel::WhichDie::Lower);
    } else if (!point || !isLeft) {
        m_model.putDown();
    } else if (isSecondClick) {
        m_model.playDie(*point, BoardModel::WhichDie::Higher);
    } else {
        m_press = Press{.spot = event.position(), .point = *point, .isPickUp = !scene().held};
        if (m_press->isPickUp)
            m_model.pickUp(*point);
    }
}

void MoveInput::mouseMoved(const QMouseEvent& event)
{
    const QPointF spot = event.position();
    const auto under = pointAt(spot);
    const bool isLive = isOnDice(spot) || isOnCube(spot) || (under && (scene().held || hasStone(*under)));
    m_view.setCursor(isLive ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_press || !hasStone(m_press->point))
        return;
    if (!m_press->isDrag) {
        const double slack = std::max<double>(QApplication::startDragDistance(), m_view.board().stone() / 3);
        if ((spot - m_press->spot).manhattanLength() < slack)
            return;
        m_press->isDrag = true;
        if (!m_press->isPickUp)
            m_model.pickUp(m_press->point);
    }
    m_view.setDragged(spot);
}

void MoveInput::mouseReleased(const QMouseEvent& event)
{
    const auto press = std::exchange(m_press, std::nullopt);
    if (press && scene().held)
        drop(*press, *scene().held, event.position());
    m_view.setDragged(std::nullopt);
}

void MoveInput::drop(const Press& press, Point from, QPointF spot)
{
    const auto to = press.isDrag ? pointAt(spot) : press.point;
    // A drag that ends where it began was a click with an unsteady hand, and keeps the stone.
    const bool isSecondClick = !press.isPickUp && !press.isDrag;
    if (to && to != from)
        m_model.moveTo(*to);
    else if (!to || isSecondClick)
        m_model.putDown();
    else if (!press.isDrag)
        m_model.release();
    if (!to || scene().held)
        m_view.returnDragged(from);
}

void MoveInput::pressPoint(Point point)
{
    if (!scene().held)
        m_model.pickUp(point);
    else if (scene().held == point)
        m_model.putDown();
    else
        m_model.moveTo(point);
}

} // namespace parlour::backgammon
