#pragma once

#include "model/common/Motion.h"

#include <QVariantAnimation>

namespace parlour {

/// A clock that runs from 0 to 1 for one animation at a time. It costs nothing at rest.
class Animator : public QObject {
    Q_OBJECT

public:
    explicit Animator(const Motion& motion, QObject* parent = nullptr);

    /// With animation off, it ends at once.
    void start(Duration duration);
    /// Ends a running animation without a word.
    void stop();
    bool isRunning() const { return m_animation.state() == QAbstractAnimation::Running; }
    double progress() const { return isRunning() ? m_animation.currentValue().toDouble() : 1; }

signals:
    /// There is a new frame to paint, the last one included.
    void advanced();
    void finished();

private:
    const Motion& m_motion;
    QVariantAnimation m_animation;
};

} // namespace parlour
