#pragma once

#include "views/race/TrackView.h"

namespace parlour::race {

/// While a board is designed, turns clicks, strokes and keys on the track into uses of the chosen tool.
class TrackEditor : public QObject {
    Q_OBJECT

public:
    TrackEditor(RaceModel& model, TrackView& view);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void useMouse(const QMouseEvent& event);
    bool useKey(const QKeyEvent& event);

    RaceModel& m_model;
    TrackView& m_view;
};

} // namespace parlour::race
