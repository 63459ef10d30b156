#include "tests/support/HandClock.h"

namespace parlour::test {

Motion HandClock::motion()
{
    const auto setAlarm = [this](Duration delay, std::function<void()> ring) {
        auto handle = std::make_unique<QObject>();
        m_alarms.emplace(m_now + delay, Alarm{handle.get(), std::move(ring)});
        return handle;
    };
    return {.isOn = false, .clock = setAlarm, .calendar = [this] {
                return QDateTime(firstDay(), QTime(12, 0)).addMSecs(m_now.count());
            }};
}

void HandClock::advance(Duration duration)
{
    const Duration end = m_now + duration;
    while (!m_alarms.empty() && m_alarms.begin()->first <= end) {
        const auto due = m_alarms.extract(m_alarms.begin());
        m_now = due.key();
        if (due.mapped().handle)
            due.mapped().ring();
    }
    m_now = end;
}

std::optional<Duration> HandClock::untilNext() const
{
    for (const auto& [time, alarm] : m_alarms) {
        if (alarm.handle)
            return time - m_now;
    }
    return std::nullopt;
}

} // namespace parlour::test
