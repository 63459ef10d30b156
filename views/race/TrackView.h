#pragma once

#include "model/race/RaceModel.h"
#include "views/common/Backdrop.h"
#include "views/race/Choreography.h"

#include <QAbstractScrollArea>

namespace parlour::race {

/// The board with both kids on it. It plays each turn as the model steps, and scrolls after the kid who
/// moves.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TrackView(const RaceModel& model, const Motion& motion);

    const TrackLayout& track() const { return m_layout; }
    /// The part of the track that is in view.
    QRectF visibleArea() const;
    Pose pose(Kid kid) const;
    /// What the kid whose turn it is does now; none at rest.
    std::optional<Choreography::Moment> moment() const;
    bool isCelebrating() const { return m_party.isRunning(); }

    /// 2 is twice as fast.
    void setSpeed(double speed) { m_speed = speed; }

signals:
    void frameChanged();
    /// A turn has been played to its end.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void arrange();
    void jump();
    void play(const Turn& turn, Direction direction);
    void advance();
    void settle();
    void keepInView(QPointF point);
    double progress() const;
    void paintGround(QPainter& painter) const;

    const RaceModel& m_model;
    TrackLayout m_layout;
    Backdrop m_backdrop;
    /// The turn in motion, or the last one shown.
    std::optional<Choreography> m_turn;
    Direction m_direction = Direction::Forward;
    double m_speed = 1;
    Animator m_animator;
    Animator m_party;
};

} // namespace parlour::race
