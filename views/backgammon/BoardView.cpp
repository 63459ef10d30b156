#include "views/backgammon/BoardView.h"

#include "views/backgammon/MarkPainter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include <cmath>
#include <numbers>

namespace parlour::backgammon {

using namespace std::chrono_literals;

BoardView::BoardView(const Motion& motion) : m_animator(motion)
{
    setObjectName("backgammonBoard");
    setAccessibleName(tr("Backgammon board"));
    setMinimumSize(420, 300);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_animator, &Animator::advanced, this, qOverload<>(&QWidget::update));
}

void BoardView::setModel(BoardModel* model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &BoardModel::changed, this, &BoardView::refresh);
    connect(model, &BoardModel::moved, this, &BoardView::showTransition);
    connect(model, &BoardModel::refused, this, &BoardView::showRefusal);
    refresh();
}

void BoardView::refresh()
{
    const Scene before = std::exchange(m_scene, m_model->scene());
    if (before.turn.side() != m_scene.turn.side())
        m_backdrop.invalidate();
    if (before.turn.position() != m_scene.turn.position()) {
        m_animator.stop();
        m_press.reset();
    }
    update();
}

void BoardView::showTransition(const Transition& transition)
{
    auto flights = flightsFor(transition, m_layout);
    if (m_dropped && !flights.empty()) {
        // The stone has made its way already, by hand.
        const auto isMover = [&](const Flight& flight) { return flight.side == transition.side; };
        const auto last = std::prev(std::find_if(flights.rbegin(), flights.rend(), isMover).base());
        last->from = *m_dropped;
        flights.erase(flights.begin(), last);
    }
    fly(std::move(flights));
}

void BoardView::showRefusal(Move move)
{
    const QPointF attempted = m_dropped.value_or(MarkPainter::landing(m_layout, m_scene.turn, move.to));
    fly(flightsBack(m_scene.turn, move.from, attempted, m_dropped.has_value(), m_layout));
}

void BoardView::fly(std::vector<Flight> flights)
{
    m_flights = std::move(flights);
    m_animator.start(std::ssize(m_flights) * (m_dropped ? 180ms : 280ms));
}

std::pair<const Flight*, double> BoardView::currentFlight() const
{
    const double time = m_animator.progress() * static_cast<double>(m_flights.size());
    const auto index = static_cast<std::size_t>(time);
    return {index < m_flights.size() ? &m_flights[index] : nullptr, time - std::floor(time)};
}

std::optional<QPointF> BoardView::flyingStone() const
{
    const auto [flight, along] = currentFlight();
    if (!flight)
        return m_press && m_scene.held ? m_press->draggedTo : std::nullopt;
    return flight->from +
           (flight->to - flight->from) * QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(along);
}

void BoardView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Side side = m_scene.turn.side();
    m_backdrop.paint(painter, *this,
                     [&](QPainter& table) { BoardPainter(table, m_layout).paintTable(side); });

    const auto [flight, along] = currentFlight();
    const auto flying = flyingStone();
    Stacks stacks = flight ? flight->still : Stacks(m_scene.turn.position());
    if (flying && !flight)
        stacks.remove(side, *m_scene.held);

    const BoardPainter board(painter, m_layout);
    const MarkPainter marks(painter, m_layout, m_scene);
    marks.paintUnderStones();
    board.paintPips(m_scene.turn.position());
    board.paintStacks(stacks);
    marks.paintOverStones();
    if (flying)
        board.paintStone(flight ? flight->side : side, *flying,
                         1 + 0.12 * (flight ? std::sin(along * std::numbers::pi) : 1));
}

void BoardView::resizeEvent(QResizeEvent*)
{
    m_animator.stop();
    m_layout = BoardLayout(size());
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    m_animator.stop();
    m_press.reset();
    const auto point = pointAt(event->position());
    if (!point || event->button() != Qt::LeftButton) {
        m_model->putDown();
        return;
    }
    m_press = Press{event->position(), *point, !m_scene.held};
    if (m_press->isPickUp)
        m_model->pickUp(*point);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const auto under = pointAt(event->position());
    setCursor(under && (m_scene.held || hasStone(*under)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_press || !hasStone(m_press->point))
        return;
    if (!m_press->draggedTo) {
        if ((event->position() - m_press->spot).manhattanLength() <
            std::max<double>(QApplication::startDragDistance(), m_layout.stone() / 3))
            return;
        if (m_scene.held != m_press->point)
            m_model->pickUp(m_press->point);
    }
    m_press->draggedTo = event->position();
    update();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto press = std::exchange(m_press, std::nullopt);
    if (!press || !m_scene.held)
        return;

    const QScopedValueRollback dropped(m_dropped, press->draggedTo);
    const Point from = *m_scene.held;
    const auto to = press->draggedTo ? pointAt(event->position()) : press->point;
    if (to && to != from) {
        m_model->moveTo(*to);
        return;
    }
    // A drag that ends where it began was a click with an unsteady hand.
    if (!to || (!press->isPickUp && !press->draggedTo))
        m_model->putDown();
    if (press->draggedTo)
        fly(flightsBack(m_scene.turn, from, *press->draggedTo, true, m_layout));
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_scene.held)
        m_model->putDown();
    else
        QWidget::keyPressEvent(event);
}

} // namespace parlour::backgammon
