#pragma once

#include "model/backgammon/SceneModel.h"
#include "views/backgammon/board/BoardInput.h"
#include "views/backgammon/board/Flights.h"
#include "views/common/Animator.h"
#include "views/common/Backdrop.h"

namespace parlour::backgammon {

class BoardKeys;
class BoardModel;
class SetupModel;

/// The board: it shows a model's scene, and plays its moves as flights. A `BoardInput` takes the mouse, and
/// the keys through `BoardKeys`.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(const Motion& motion);

    /// One of these has to be called before the board is shown.
    void setModel(BoardModel& model);
    void setModel(SetupModel& model);
    BoardInput& input() const { return *m_input; }
    const BoardKeys& keys() const { return *m_keys; }
    const Scene& scene() const { return m_scene; }
    const BoardLayout& board() const { return m_layout; }
    Orientation orientation() const { return m_orientation; }
    void setOrientation(Orientation orientation);

    /// Where the stone that is in the air is now.
    std::optional<QPointF> flyingStone() const;
    void stopFlights();
    /// Shows the held stone at the pointer. While this is set, a flight starts from there.
    void setDragged(std::optional<QPointF> spot);
    /// Lets a dragged stone go back to `from`.
    void returnDragged(Point from);

    QSize minimumSizeHint() const override { return {420, 230}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { m_input->mousePressed(*event); }
    void mouseMoveEvent(QMouseEvent* event) override { m_input->mouseMoved(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { m_input->mouseReleased(*event); }

private:
    void follow(SceneModel& model, std::unique_ptr<BoardInput> input);
    void refresh();
    void showTransition(const Transition& transition);
    void showRefusal(Move move);
    void fly(std::vector<Flight> flights);
    /// The flight that is under way, and how far.
    std::pair<const Flight*, double> currentFlight() const;

    SceneModel* m_model = nullptr;
    std::unique_ptr<BoardInput> m_input;
    BoardKeys* m_keys = nullptr;
    Scene m_scene;
    Orientation m_orientation;
    BoardLayout m_layout;
    Backdrop m_backdrop;
    std::optional<QPointF> m_dragged;
    std::vector<Flight> m_flights;
    Animator m_animator;
};

} // namespace parlour::backgammon
