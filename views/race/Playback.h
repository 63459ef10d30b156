#pragma once

#include "model/common/Pause.h"
#include "views/race/TrackView.h"

namespace parlour::race {

/// Plays a race turn after turn, each when the one before has been seen, and holds the actions that steer
/// this.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* restart;
        QAction* back;
        QAction* play;
        QAction* forward;
        QAction* end;
    };

    Playback(RaceModel& model, TrackView& view, const Motion& motion, QObject* parent);

    const Actions& actions() const { return m_actions; }
    bool isPlaying() const { return m_isPlaying; }
    /// From the start again, if the race is over.
    void play();
    /// The turn that is in motion is played out.
    void pause();
    /// Pauses there.
    void jumpTo(int turns);
    void setSpeed(double speed);

private:
    void step(Direction direction);
    void waitForNextTurn();
    void updateActions();

    RaceModel& m_model;
    TrackView& m_view;
    const Motion& m_motion;
    Actions m_actions{};
    bool m_isPlaying = false;
    double m_speed = 1;
    Pause m_rest;
};

} // namespace parlour::race
