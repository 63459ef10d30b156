#pragma once

#include "views/common/Spots.h"
#include "views/race/TrackView.h"

namespace parlour::race {

/// The squares as things to be reached by mouse, keys or screen reader. While a board is designed, a press on
/// one uses the chosen tool.
class TrackEditor : public Spots {
    Q_OBJECT

public:
    TrackEditor(RaceModel& model, TrackView& view);

    int count() const override { return m_view.track().squares(); }
    Spot spot(int index) const override;
    int cursor() const override { return m_view.cursorSquare().number; }
    void moveCursor(int index) override;
    void press(int index) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void useMouse(const QMouseEvent& event);
    bool useKey(const QKeyEvent& event);

    RaceModel& m_model;
    TrackView& m_view;
    /// Where the stroke has got to, on the track.
    QPointF m_brush;
};

} // namespace parlour::race
