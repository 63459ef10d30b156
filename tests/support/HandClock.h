#pragma once

#include "model/common/Motion.h"

#include <QPointer>

#include <map>

namespace parlour::test {

/// Time that passes only when a test says so.
class HandClock {
public:
    /// Without animation, and with pauses that this clock ends.
    Motion motion();
    /// Its calendar begins at noon of this day.
    static QDate firstDay() { return {2026, 3, 2}; }

    /// Rings the alarms that fall due meanwhile, in order.
    void advance(Duration duration);
    /// How long it is until the next alarm; none if none is set.
    std::optional<Duration> untilNext() const;

private:
    struct Alarm {
        QPointer<QObject> handle;
        std::function<void()> ring;
    };

    Duration m_now{0};
    std::multimap<Duration, Alarm> m_alarms;
};

} // namespace parlour::test
