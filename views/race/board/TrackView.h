#pragma once

#include "model/race/OddsModel.h"
#include "views/common/Animator.h"
#include "views/race/board/Choreography.h"
#include "views/race/board/HeatMap.h"
#include "views/race/board/Strips.h"

#include <QAbstractScrollArea>

namespace parlour::race {

class Overview;

/// The board with the kids on it. It animates each beat that the playhead begins, and scrolls after the kid
/// who moves.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TrackView(const RaceModel& model, const OddsModel& odds, const Motion& motion);

    const TrackLayout& track() const { return m_layout; }
    /// The part of the track that is in view.
    QRect visibleArea() const;
    Pose pose(Kid kid) const { return posesOf(m_model, m_layout, phases())[kid]; }
    bool isCelebrating() const { return m_celebration.isRunning(); }

    /// Whether a board that is being designed shows how often each square is landed on.
    void setShowsLandings(bool shows);
    const std::optional<HeatMap>& heatMap() const { return m_heat; }
    /// The square that the keys work on while a board is designed. It is outlined while the board has the
    /// focus.
    Square cursorSquare() const { return std::min(m_cursor, m_model.race().board().finish()); }
    void setCursorSquare(Square square);
    /// For a projector: the squares of a long board stay large.
    void setLarge(bool isLarge);

    /// A hint, not a minimum size: in a small window the track gives way to a long message.
    QSize minimumSizeHint() const override { return {320, 180}; }

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    Phases phases() const;
    void arrange();
    void repaintGround();
    void followPlayhead();
    void followKid();
    /// The nearest scroll position from which `point` is seen with room around it.
    int scrollToSee(QPointF point, double squaresAround, int from) const;
    void paintGround(QPainter& painter, const QRectF& area) const;
    void paintFrame(QPainter& painter) const;
    bool isDesigning() const { return m_model.mode() == Mode::Design; }

    const RaceModel& m_model;
    const OddsModel& m_odds;
    Overview* m_overview;
    bool m_showsLandings = false;
    bool m_isLarge = false;
    std::optional<HeatMap> m_heat;
    Square m_cursor{1};
    TrackLayout m_layout;
    Strips m_ground;
    int m_scrollBeforeBeat = 0;
    Animator m_beat;
    Animator m_celebration;
    Animator m_doubt;
};

} // namespace parlour::race
