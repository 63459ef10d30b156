#pragma once

#include <QDateTime>
#include <QObject>

#include <chrono>
#include <functional>
#include <memory>

namespace parlour {

using Duration = std::chrono::milliseconds;

/// Sets an alarm, which calls `ring` after `delay` unless it is destroyed before.
using Clock = std::function<std::unique_ptr<QObject>(Duration delay, std::function<void()> ring)>;

std::unique_ptr<QObject> wallClock(Duration delay, std::function<void()> ring);

/// How things move in one window.
struct Motion {
    bool isOn = true;
    /// Stretches every animation and every pause.
    double timeScale = 1;
    Clock clock = wallClock;
    std::function<QDateTime()> calendar = [] { return QDateTime::currentDateTime(); };

    Duration scaled(Duration duration) const
    {
        return std::chrono::duration_cast<Duration>(duration * timeScale);
    }
};

} // namespace parlour
