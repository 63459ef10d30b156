#include "views/backgammon/match/OpponentClock.h"

#include <QEvent>
#include <QWidget>

namespace parlour::backgammon {

using namespace std::chrono_literals;

OpponentClock::OpponentClock(MatchModel& match, const Motion& motion, QWidget* stage)
    : QObject(stage), m_match(match), m_motion(motion), m_opponent(match)
{
    m_timer.setSingleShot(true);
    stage->installEventFilter(this);
    connect(&m_timer, &QTimer::timeout, &m_opponent, &Opponent::act);
    connect(&m_opponent, &Opponent::decisionChanged, this, &OpponentClock::wind);
    connect(&match, &MatchModel::moved, this, &OpponentClock::wind);
}

bool OpponentClock::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isSeen = event->type() == QEvent::Show;
        wind();
    }
    return false;
}

Duration OpponentClock::pause() const
{
    const Turn turn = m_match.turn();
    if (m_opponent.decision()->kind == Decision::Kind::Roll)
        return 450ms;
    // There are dice to be read, or a double, or why the turn passes.
    if (m_opponent.decision()->kind != Decision::Kind::Play || turn.steps().empty())
        return turn.isComplete() ? 1600ms : 900ms;
    return turn.steps().back().hits ? 900ms : 600ms;
}

void OpponentClock::wind()
{
    if (m_isSeen && m_opponent.decision())
        m_timer.start(m_motion.scaled(pause()));
    else
        m_timer.stop();
}

} // namespace parlour::backgammon
