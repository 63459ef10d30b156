#pragma once

#include "model/common/Motion.h"

namespace parlour {

/// Time to take in one thing before the next happens by itself.
class Pause : public QObject {
    Q_OBJECT

public:
    explicit Pause(const Motion& motion, QObject* parent = nullptr) : QObject(parent), m_motion(motion) {}

    /// Begins anew if it is running.
    void start(Duration duration);
    /// Ends it without a word.
    void stop() { m_alarm.reset(); }
    bool isRunning() const { return m_alarm != nullptr; }

signals:
    void ended();

private:
    const Motion& m_motion;
    std::unique_ptr<QObject> m_alarm;
};

} // namespace parlour
