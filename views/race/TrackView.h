#pragma once

#include "model/race/OddsModel.h"
#include "views/common/Animator.h"
#include "views/common/Backdrop.h"
#include "views/race/Choreography.h"

#include <QAbstractScrollArea>

namespace parlour::race {

/// The board with both kids on it. It plays each turn as the model steps, and scrolls after the kid who
/// moves.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TrackView(const RaceModel& model, const OddsModel& odds, const Motion& motion);

    const TrackLayout& track() const { return m_layout; }
    /// The part of the track that is in view.
    QRectF visibleArea() const;
    Pose pose(Kid kid) const;
    /// What the kid whose turn it is does now; none at rest.
    std::optional<Choreography::Moment> moment() const;
    bool isCelebrating() const { return m_party.isRunning(); }

    /// 2 is twice as fast.
    void setSpeed(double speed) { m_speed = speed; }

    /// Whether a board that is being designed shows how often each square is landed on.
    void setShowsLandings(bool shows);
    /// The square that the keys work on while a board is designed. It is outlined while the board has the
    /// focus.
    Square cursorSquare() const { return std::min(m_cursor, m_model.race().board().finish()); }
    void setCursorSquare(Square square);

    /// A hint, not a minimum size: in a small window the track gives way to a long message.
    QSize minimumSizeHint() const override { return {320, 180}; }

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
    void keepInView(QPointF point, double squaresAround);
    double progress() const;
    void repaintGround();
    void paintGround(QPainter& painter) const;
    void paintKids(QPainter& painter) const;
    bool isDesigning() const { return m_model.mode() == Mode::Design; }

    const RaceModel& m_model;
    const OddsModel& m_odds;
    bool m_showsLandings = false;
    Square m_cursor{1};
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
