#include "views/backgammon/board/BoardKeys.h"

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/SetupModel.h"
#include "model/backgammon/wording/Names.h"
#include "views/backgammon/board/BoardView.h"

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
        return {tr("Cube on %1, %2").arg(scene.cube.value).arg(owner),
                scene.hasCube ? board.cube(scene.cube.owner).toRect() : QRect()};
    }
    return {describe(Point(index)), board.area(scene.turn.side(), Point(index)).toRect()};
}

QString BoardKeys::describe(Point point) const
{
    const Scene& scene = m_view.scene();
    const Side mover = scene.turn.side();
    QStringList words{point.isOnBoard()       ? tr("Point %1").arg(point.number())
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
    auto* mover = qobject_cast<BoardModel*>(m_view.model());
    const auto held = m_view.scene().held;
    if (!mover)
        addStones(1);
    else if (index >= diceSpot && spot(index).rect.isEmpty())
        return;
    else if (index >= diceSpot)
        index == diceSpot ? mover->pressDice() : mover->pressCube();
    else if (!held)
        mover->pickUp(Point(index));
    else
        held == Point(index) ? mover->putDown() : mover->moveTo(Point(index));
}

void BoardKeys::addStones(int change)
{
    auto* setup = qobject_cast<SetupModel*>(m_view.model());
    if (!setup || m_cursor >= diceSpot)
        return;
    const Point seen(m_cursor);
    const Point point =
        setup->brush() == m_view.scene().turn.side() || !seen.isOnBoard() ? seen : seen.opposite();
    if (const int height = setup->height(setup->brush(), point) + change; height >= 0)
        setup->place(setup->brush(), point, height);
    announceCursor();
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
    auto* mover = qobject_cast<BoardModel*>(m_view.model());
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
    case Qt::Key_Delete: addStones(-1); break;
    case Qt::Key_Escape:
        if (mover)
            mover->putDown();
        break;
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
