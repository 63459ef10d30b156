#include "views/backgammon/board/BoardView.h"

#include "views/backgammon/board/BoardKeys.h"
#include "views/backgammon/board/MarkPainter.h"
#include "views/backgammon/board/MoveInput.h"
#include "views/backgammon/board/ScenePainter.h"
#include "views/backgammon/board/SetupInput.h"
#include "views/common/Painting.h"

#include <cmath>
#include <numbers>

namespace parlour::backgammon {

using namespace std::chrono_literals;

BoardView::BoardView(const Motion& motion) : m_animator(motion)
{
    setObjectName("backgammonBoard");
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Backgammon board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_keys = new BoardKeys(*this);
    connect(&m_animator, &Animator::advanced, this, qOverload<>(&QWidget::update));
}

void BoardView::setModel(BoardModel& model)
{
    follow(model, std::make_unique<MoveInput>(*this, model));
    connect(&model, &BoardModel::moved, this, &BoardView::showTransition);
    connect(&model, &BoardModel::refused, this, &BoardView::showRefusal);
}

void BoardView::setModel(SetupModel& model)
{
    follow(model, std::make_unique<SetupInput>(*this, model));
}

void BoardView::follow(SceneModel& model, std::unique_ptr<BoardInput> input)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = &model;
    m_input = std::move(input);
    m_dragged.reset();
    connect(&model, &SceneModel::changed, this, &BoardView::refresh);
    refresh();
}

void BoardView::setOrientation(Orientation orientation)
{
    m_orientation = orientation;
    m_layout = BoardLayout(size(), orientation.seenBy(m_scene.viewer));
    m_backdrop.invalidate();
    stopFlights();
}

void BoardView::refresh()
{
    const Scene before = std::exchange(m_scene, m_model->scene());
    if (before.viewer != m_scene.viewer)
        setOrientation(m_orientation);
    if (before.numberedFor() != m_scene.numberedFor())
        m_backdrop.invalidate();
    if (before.turn.position() != m_scene.turn.position())
        m_animator.stop();
    update();
}

void BoardView::stopFlights()
{
    m_animator.stop();
    update();
}

void BoardView::setDragged(std::optional<QPointF> spot)
{
    m_dragged = spot;
    update();
}

void BoardView::returnDragged(Point from)
{
    if (m_dragged)
        fly(flightsBack(m_scene.turn, from, *m_dragged, true, m_layout));
}

void BoardView::showTransition(const Transition& transition)
{
    auto flights = flightsFor(transition, m_layout);
    if (m_dragged && !flights.empty() && transition.direction == Direction::Forward) {
        // The stone has made its way already, by hand.
        const auto isMover = [&](const Flight& flight) { return flight.side == transition.side; };
        const auto last = std::prev(std::find_if(flights.rbegin(), flights.rend(), isMover).base());
        last->from = *m_dragged;
        flights.erase(flights.begin(), last);
    }
    fly(std::move(flights));
}

void BoardView::showRefusal(Move move)
{
    const QPointF attempted = m_dragged.value_or(MarkPainter::landing(m_layout, m_scene.turn, move.to));
    fly(flightsBack(m_scene.turn, move.from, attempted, m_dragged.has_value(), m_layout));
}

void BoardView::fly(std::vector<Flight> flights)
{
    m_flights = std::move(flights);
    m_animator.start(std::ssize(m_flights) * (m_dragged ? 180ms : 280ms));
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
        return m_scene.held ? m_dragged : std::nullopt;
    return flight->from +
           (flight->to - flight->from) * QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(along);
}

void BoardView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Side side = m_scene.turn.side();
    m_backdrop.paint(painter, *this, [&](QPainter& table) {
        BoardPainter(table, m_layout).paintTable(m_scene.numberedFor());
    });

    const auto [flight, along] = currentFlight();
    const auto flying = flyingStone();
    Stacks stacks = flight ? flight->still : Stacks(m_scene.turn.position());
    if (flying && !flight)
        stacks.remove(side, *m_scene.held);

    // Arrows belong to the position at rest.
    Scene shown = m_scene;
    if (flight && !m_scene.held) {
        shown.arrows.clear();
        shown.rival.clear();
    }
    ScenePainter(painter, m_layout, shown).paint(stacks);
    if (const auto focus = m_keys->focusRect()) {
        paintPanel(painter, focus->adjusted(-3, -3, 3, 3), 7, Qt::transparent, QPen(Qt::black, 5));
        paintPanel(painter, focus->adjusted(-2, -2, 2, 2), 6, Qt::transparent, QPen(Qt::white, 3));
    }
    if (flying)
        BoardPainter(painter, m_layout)
            .paintStone(flight ? flight->side : side, *flying,
                        1 + 0.12 * (flight ? std::sin(along * std::numbers::pi) : 1));
}

void BoardView::resizeEvent(QResizeEvent*)
{
    setOrientation(m_orientation);
}

} // namespace parlour::backgammon
