#include "model/common/Pause.h"

namespace parlour {

void Pause::start(Duration duration)
{
    m_alarm = m_motion.clock(m_motion.scaled(duration), [this] {
        // The alarm is still ringing.
        m_alarm.release()->deleteLater();
        emit ended();
    });
}

} // namespace parlour
