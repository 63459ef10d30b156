#include "views/race/board/TrackInput.h"

#include <QKeyEvent>
#include <QToolTip>

namespace parlour::race {

TrackInput::TrackInput(RaceModel& model, TrackView& view) : Spots(view), m_model(model), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&model.playhead(), &Playhead::changed, this, [this] {
        const bool takesPress = isDesigning() || m_model.playhead().awaitsCount();
        m_view.viewport()->setCursor(takesPress ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

Spots::Spot TrackInput::spot(int index) const
{
    QStringList words{tr("Square %1").arg(index), RaceWording::caption(m_model.race().board()[{index}])};
    for (const Kid kid : m_model.race().party()) {
        if (!isDesigning() && m_model.playhead().standings()[kid].square == Square{index})
            words << tr("%1 is here").arg(m_model.wording().name(kid));
    }
    if (const auto& heat = m_view.heatMap(); heat && heat->covers({index}))
        words << heat->sentenceOf({index});
    const QPoint shift = m_view.viewport()->pos() - m_view.visibleArea().topLeft();
    return {words.join(", "), m_view.track().rect({index}).translated(shift).toRect()};
}

void TrackInput::moveCursor(int index)
{
    m_view.setCursorSquare({index});
    announceCursor();
}

void TrackInput::press(int index)
{
    if (isDesigning())
        m_model.written().beginStroke({index});
    else
        m_model.playhead().countTo({index});
    announceCursor();
}

bool TrackInput::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::FocusOut: m_view.viewport()->update(); return false;
    case QEvent::KeyPress: return isDesigning() && useKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        if (watched != m_view.viewport())
            return false;
        if (isDesigning())
            paintWithMouse(*static_cast<QMouseEvent*>(event));
        else
            countWithMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::ToolTip:
        if (watched == m_view.viewport())
            explain(*static_cast<QHelpEvent*>(event));
        return true;
    default: return false;
    }
}

void TrackInput::paintWithMouse(const QMouseEvent& event)
{
    if (!event.buttons().testFlag(Qt::LeftButton))
        return;
    const QPointF spot = event.position() + m_view.visibleArea().topLeft();
    const QLineF way(std::exchange(m_brush, spot), spot);
    const auto square = m_view.track().squareAt(spot);
    if (event.type() == QEvent::MouseMove) {
        // A quick hand passes whole squares between two events.
        const int steps = 1 + static_cast<int>(2 * way.length() / m_view.track().side());
        for (int step = 1; step <= steps; ++step) {
            if (const auto passed = m_view.track().squareAt(way.pointAt(static_cast<double>(step) / steps)))
                m_model.written().continueStroke(*passed);
        }
    } else if (square) {
        m_model.written().beginStroke(*square);
    }
    if (square)
        m_view.setCursorSquare(*square);
}

void TrackInput::countWithMouse(const QMouseEvent& event)
{
    if (!event.buttons().testFlag(Qt::LeftButton))
        return;
    // A kid may be dragged too, which counts each square as it is entered.
    const auto square = m_view.track().squareAt(event.position() + m_view.visibleArea().topLeft());
    if (!square || (event.type() == QEvent::MouseMove && square == m_lastCounted))
        return;
    m_lastCounted = square;
    m_model.playhead().countTo(*square);
}

void TrackInput::explain(const QHelpEvent& event) const
{
    const auto square = m_view.track().squareAt(event.pos() + m_view.visibleArea().topLeft());
    if (!square || m_model.playhead().awaitsCount()) {
        QToolTip::hideText();
        return;
    }
    QString text = RaceWording::rule(m_model.race().board()[*square]);
    if (const auto& heat = m_view.heatMap(); heat && heat->covers(*square))
        text += u'\n' + heat->sentenceOf(*square);
    QToolTip::showText(event.globalPos(), text, &m_view, spot(square->number).rect);
}

bool TrackInput::useKey(const QKeyEvent& event)
{
    const Square square = m_view.cursorSquare();
    const auto go = [&](int right, int down) {
        moveCursor(m_view.track().neighbour(square, right, down).number);
    };
    switch (event.key()) {
    case Qt::Key_Left: go(-1, 0); break;
    case Qt::Key_Right: go(1, 0); break;
    case Qt::Key_Up: go(0, -1); break;
    case Qt::Key_Down: go(0, 1); break;
    case Qt::Key_Home: moveCursor(0); break;
    case Qt::Key_End: moveCursor(count() - 1); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: press(square.number); break;
    default: return false;
    }
    return true;
}

} // namespace parlour::race
