#include "model/common/Motion.h"

#include <QTimer>

namespace parlour {

std::unique_ptr<QObject> wallClock(Duration delay, std::function<void()> ring)
{
    auto timer = std::make_unique<QTimer>();
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    timer->callOnTimeout(std::move(ring));
    timer->start(delay);
    return timer;
}

} // namespace parlour
