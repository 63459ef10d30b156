#pragma once

#include "views/common/Spots.h"
#include "views/race/board/TrackView.h"

class QHelpEvent;

namespace parlour::race {

/// The squares as things to be reached by mouse, keys or screen reader. A press on one uses the chosen tool
/// while a board is designed, and otherwise moves a kid who is counted by hand.
class TrackInput : public Spots {
    Q_OBJECT

public:
    TrackInput(RaceModel& model, TrackView& view);

    int count() const override { return m_view.track().squares(); }
    Spot spot(int index) const override;
    int cursor() const override { return m_view.cursorSquare().number; }
    void moveCursor(int index) override;
    void press(int index) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isDesigning() const { return m_model.mode() == Mode::Design; }
    void paintWithMouse(const QMouseEvent& event);
    void countWithMouse(const QMouseEvent& event);
    bool useKey(const QKeyEvent& event);
    void explain(const QHelpEvent& event) const;

    RaceModel& m_model;
    TrackView& m_view;
    /// Where the stroke has got to, on the track.
    QPointF m_brush;
    std::optional<Square> m_lastCounted;
};

} // namespace parlour::race
