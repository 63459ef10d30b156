#include "views/backgammon/board/BoardKeys.h"

#include "model/backgammon/wording/Names.h"
#include "model/common/formats/Message.h"
#include "views/backgammon/board/BoardView.h"
#include "views/backgammon/board/ScenePainter.h"

#include <QKeyEvent>

namespace parlour::backgammon {

BoardKeys::BoardKeys(BoardView& view) : Spots(view), m_view(view)
{
    view.installEventFilter(this);
}

Spots::Spot BoardKeys::spot(int index) const
{
    const Scene& scene = m_view.scene();
    const BoardLayout& board = m_view.board();
    if (index == diceSpot)
        return {describeDice(),
                scene.turn.roll() || scene.awaitsRoll ? board.dice(scene.turn.side()).toRect() : QRect()};
    if (index == cubeSpot) {
        const QString owner =
            scene.cube.owner ? tr("owned by %1").arg(Names::of(*scene.cube.owner)) : tr("centred");
        const QRect rect = ScenePainter::cubeRect(board, scene).toRect();
        if (scene.offeredCube)
            return {tr("Cube on %1, offered").arg(*scene.offeredCube), rect};
        return {tr("Cube on %1, %2").arg(scene.cube.value).arg(owner), rect};
    }
    return {describe(Point(index)), board.area(scene.turn.side(), Point(index)).toRect()};
}

QString BoardKeys::describe(Point point) const
{
    const Scene& scene = m_view.scene();
    const Side mover = scene.turn.side();
    const Point shown = scene.numberedFor() == mover ? point : point.opposite();
    QStringList words{point.isOnBoard()       ? tr("Point %1").arg(shown.number())
                      : point == Point::bar() ? tr("Bar")
                                              : tr("Off")};
    for (const Side side : {mover, opponent(mover)}) {
        const Point own = side == mover || !point.isOnBoard() ? point : point.opposite();
        if (const int count =
                scene.turn.position().stones(side, own) - (own == Point::off() ? scene.unplaced[side] : 0);
            count > 0)
            words << tr("%1 of %2’s").arg(Names::stones(count), Names::of(side));
    }
    if (words.size() == 1)
        words << tr("empty");
    if (std::ranges::count(scene.marked, point) > 0)
        words << tr("marked");
    if (scene.held == point)
        words << tr("picked up");
    else if (scene.held && std::ranges::count(scene.targets, point) > 0)
        words << tr("the stone can go here");
    return words.join(", ");
}

QString BoardKeys::describeDice() const
{
    const Turn& turn = m_view.scene().turn;
    if (!turn.roll())
        return m_view.scene().awaitsRoll ? tr("Dice, not rolled yet") : tr("No dice");
    QStringList left;
    for (const Die die : turn.diceLeft())
        left << QString::number(die.pips());
    return turn.isComplete()
               ? tr("Dice %1, played").arg(Names::of(*turn.roll()))
               : tr("Dice %1, with %2 to play").arg(Names::of(*turn.roll()), Lists::allOf(left));
}

std::optional<QRect> BoardKeys::focusRect() const
{
    if (!m_isInUse || !m_view.hasFocus())
        return std::nullopt;
    const QRect rect = spot(m_cursor).rect;
    return rect.isEmpty() ? m_view.board().frame().toRect() : rect;
}

void BoardKeys::moveCursor(int index)
{
    m_cursor = index;
    m_isInUse = true;
    m_view.update();
    announceCursor();
}

void BoardKeys::press(int index)
{
    m_view.stopFlights();
    if (index < diceSpot)
        m_view.input().pressPoint(Point(index));
    else if (spot(index).rect.isEmpty())
        return;
    else if (index == diceSpot)
        m_view.input().pressDice();
    else
        m_view.input().pressCube();
}

void BoardKeys::moveToward(QPoint direction)
{
    const QRect here = spot(m_cursor).rect;
    const QPoint from = (here.isEmpty() ? m_view.rect() : here).center();
    std::optional<std::pair<int, int>> best;
    for (int index = 0; index < count(); ++index) {
        const QRect rect = spot(index).rect;
        const QPoint way = rect.center() - from;
        const int ahead = QPoint::dotProduct(way, direction);
        const int aside = std::abs(QPoint::dotProduct(way, direction.transposed()));
        // Sideways, a row is kept to. Up and down, the nearest thing wins, so that the dice are on the way.
        const std::pair cost(ahead + aside * (direction.x() != 0 ? 4 : 1), index);
        if (!rect.isEmpty() && ahead > m_view.board().stone() * 0.6 && (!best || cost < *best))
            best = cost;
    }
    moveCursor(best ? best->second : m_cursor);
}

bool BoardKeys::useKey(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left: moveToward({-1, 0}); break;
    case Qt::Key_Right: moveToward({1, 0}); break;
    case Qt::Key_Up: moveToward({0, -1}); break;
    case Qt::Key_Down: moveToward({0, 1}); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // The first press only shows where the keys are.
        if (m_isInUse)
            press(m_cursor);
        else
            moveCursor(m_cursor);
        break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        if (m_cursor < diceSpot)
            m_view.input().erasePoint(Point(m_cursor));
        break;
    case Qt::Key_Escape: m_view.input().cancel(); break;
    default: return false;
    }
    return true;
}

bool BoardKeys::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_isInUse = false;
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            moveCursor(m_cursor);
    }
    return event->type() == QEvent::KeyPress && useKey(*static_cast<QKeyEvent*>(event));
}

} // namespace parlour::backgammon
