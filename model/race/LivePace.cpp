#include "model/race/LivePace.h"

namespace parlour::race {

using namespace std::chrono_literals;

LivePace::LivePace(RaceModel& model, const Motion& motion, QObject* parent)
    : QObject(parent), m_model(model), m_pause(motion)
{
    connect(&model.playhead(), &Playhead::changed, this, &LivePace::wind);
    connect(&m_pause, &Pause::ended, this, [this] { m_model.roll(); });
}

void LivePace::wind()
{
    const Playhead& playhead = m_model.playhead();
    const bool isDue = playhead.isWatched() && playhead.isAtEnd() && m_model.roller() == Roller::Itself;
    if (!isDue)
        m_pause.stop();
    else if (!m_pause.isRunning())
        m_pause.start(1200ms);
}

} // namespace parlour::race
