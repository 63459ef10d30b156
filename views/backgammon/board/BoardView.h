#pragma once

#include "model/backgammon/SceneModel.h"
#include "views/backgammon/board/Flights.h"
#include "views/common/Animator.h"
#include "views/common/Backdrop.h"

namespace parlour::backgammon {

class BoardKeys;

/// The board: it shows a model's scene, and plays its moves as flights. `BoardMouse` and `BoardKeys` take the
/// input.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(const Motion& motion);

    SceneModel* model() const { return m_model; }
    void setModel(SceneModel* model);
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

    /// A hint, not a minimum size: in a small window the board gives way to a long message.
    QSize minimumSizeHint() const override { return {420, 230}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showTransition(const Transition& transition);
    void showRefusal(Move move);
    void fly(std::vector<Flight> flights);
    /// The flight that is under way, and how far.
    std::pair<const Flight*, double> currentFlight() const;

    SceneModel* m_model = nullptr;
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
