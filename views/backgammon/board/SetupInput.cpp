#include "views/backgammon/board/SetupInput.h"

#include "views/backgammon/board/BoardKeys.h"
#include "views/backgammon/board/BoardView.h"

#include <QMouseEvent>

namespace parlour::backgammon {

void SetupInput::mousePressed(const QMouseEvent& event)
{
    const BoardLayout& board = m_view.board();
    Side side = m_model.brush();
    if (event.button() == Qt::RightButton)
        side = opponent(side);
    const auto point = board.pointAt(event.position(), side);
    if (!point)
        return;
    // Each side has its own half of the bar, and its own tray.
    const bool isInTopHalf = event.position().y() < board.frame().center().y();
    if (!point->isOnBoard() && board.isAtTop(side, *point) != isInTopHalf)
        side = opponent(side);

    // A full stack has no higher place to click, so beyond it is one more, and its top stone is one fewer.
    const int count = m_view.scene().turn.position().stones(side, *point);
    const int capacity = BoardLayout::capacity(*point);
    int height = board.heightAt(event.position(), side, *point);
    if (point != Point::off() && count >= capacity && height >= capacity)
        height += count - capacity;
    m_model.place(side, *point, height);
}

void SetupInput::addStones(Point seen, int change)
{
    const Side side = m_model.brush();
    Point point = seen;
    if (side != m_view.scene().turn.side() && seen.isOnBoard())
        point = seen.opposite();
    if (const int height = m_model.height(side, point) + change; height >= 0)
        m_model.place(side, point, height);
    m_view.keys().announceCursor();
}

} // namespace parlour::backgammon
