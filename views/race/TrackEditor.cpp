#include "views/race/TrackEditor.h"

#include <QKeyEvent>

namespace parlour::race {

TrackEditor::TrackEditor(RaceModel& model, TrackView& view) : Spots(view), m_model(model), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&model, &RaceModel::modeChanged, this, [this] {
        m_view.viewport()->setCursor(m_model.mode() == Mode::Design ? Qt::PointingHandCursor
                                                                    : Qt::ArrowCursor);
    });
}

Spots::Spot TrackEditor::spot(int index) const
{
    QStringList words{tr("Square %1").arg(index), RaceWording::caption(m_model.race().board()[{index}])};
    for (const Kid kid : bothKids) {
        if (m_model.mode() != Mode::Design && m_model.standings()[kid].square == Square{index})
            words << tr("%1 is here").arg(m_model.wording().name(kid));
    }
    return {words.join(", "),
            m_view.track().rect({index}).translated(-m_view.visibleArea().topLeft()).toRect()};
}

void TrackEditor::moveCursor(int index)
{
    m_view.setCursorSquare({index});
    announceCursor();
}

void TrackEditor::press(int index)
{
    if (m_model.mode() == Mode::Design)
        m_model.beginStroke({index});
    announceCursor();
}

bool TrackEditor::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
    case QEvent::FocusOut: m_view.viewport()->update(); return false;
    case QEvent::KeyPress: return m_model.mode() == Mode::Design && useKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        if (m_model.mode() != Mode::Design || watched != m_view.viewport())
            return false;
        useMouse(*static_cast<QMouseEvent*>(event));
        return true;
    default: return false;
    }
}

void TrackEditor::useMouse(const QMouseEvent& event)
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
                m_model.continueStroke(*passed);
        }
    } else if (square) {
        m_model.beginStroke(*square);
    }
    if (square)
        m_view.setCursorSquare(*square);
}

bool TrackEditor::useKey(const QKeyEvent& event)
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
