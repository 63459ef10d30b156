#pragma once

#include "model/backgammon/Opponent.h"
#include "views/common/Animator.h"

#include <QTimer>

namespace parlour::backgammon {

/// Lets the computer do one thing at a time, slowly enough to follow, and only while `stage` can be seen.
class OpponentClock : public QObject {
    Q_OBJECT

public:
    OpponentClock(MatchModel& match, const Motion& motion, QWidget* stage);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Duration pause() const;
    void wind();

    MatchModel& m_match;
    const Motion& m_motion;
    Opponent m_opponent;
    QTimer m_timer;
    bool m_isSeen = false;
};

} // namespace parlour::backgammon
