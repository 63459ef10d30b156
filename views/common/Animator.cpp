#include "views/common/Animator.h"

namespace parlour {

Animator::Animator(const Motion& motion, QObject* parent) : QObject(parent), m_motion(motion)
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &Animator::advanced);
    connect(&m_animation, &QVariantAnimation::finished, this, [this] {
        emit advanced();
        emit finished();
    });
}

void Animator::start(Duration duration)
{
    m_animation.stop();
    m_animation.setDuration(m_motion.isOn ? static_cast<int>(m_motion.scaled(duration).count()) : 0);
    m_animation.start();
}

void Animator::stop()
{
    const QSignalBlocker silence(m_animation);
    m_animation.stop();
}

} // namespace parlour
