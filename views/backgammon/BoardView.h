#pragma once

#include "model/backgammon/BoardModel.h"
#include "views/backgammon/Flights.h"
#include "views/common/Animator.h"
#include "views/common/Backdrop.h"

namespace parlour::backgammon {

/// The clickable board. It turns clicks and drags into requests, and shows what the model makes of them.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(const Motion& motion);

    void setModel(BoardModel* model);
    const Scene& scene() const { return m_scene; }
    const BoardLayout& board() const { return m_layout; }
    /// Where the stone that is in the air is now.
    std::optional<QPointF> flyingStone() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The left button, while it is down.
    struct Press {
        QPointF spot;
        Point point;
        /// Whether this press picked the stone up.
        bool isPickUp;
        std::optional<QPointF> draggedTo = {};
    };

    void refresh();
    void showTransition(const Transition& transition);
    void showRefusal(Move move);
    void fly(std::vector<Flight> flights);
    /// The flight that is under way, and how far.
    std::pair<const Flight*, double> currentFlight() const;
    std::optional<Point> pointAt(QPointF spot) const { return m_layout.pointAt(spot, m_scene.turn.side()); }
    bool hasStone(Point point) const
    {
        return m_scene.turn.position().stones(m_scene.turn.side(), point) > 0;
    }

    BoardModel* m_model = nullptr;
    Scene m_scene;
    BoardLayout m_layout;
    Backdrop m_backdrop;
    std::optional<Press> m_press;
    /// Where a stone has just been let go, for its flight to start from.
    std::optional<QPointF> m_dropped;
    std::vector<Flight> m_flights;
    Animator m_animator;
};

} // namespace parlour::backgammon
