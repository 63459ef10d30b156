#include "model/race/LivePace.h"

namespace parlour::race {

using namespace std::chrono_literals;

LivePace::LivePace(RaceModel& model, const Motion& motion, QObject* parent)
    : QObject(parent), m_model(model), m_pause(motion)
{
    connect(&model, &RaceModel::shownChanged, this, &LivePace::wind);
    connect(&m_pause, &Pause::ended, this, [this] { m_model.roll(); });
}

void LivePace::setWatchedAtRest(bool isAtRest)
{
    m_isWatchedAtRest = isAtRest;
    wind();
}

void LivePace::wind()
{
    const bool isDue = m_isWatchedAtRest && m_model.isAtEnd() && m_model.roller() == Roller::Itself;
    if (!isDue)
        m_pause.stop();
    else if (!m_pause.isRunning())
        m_pause.start(800ms);
}

} // namespace parlour::race
