#include "model/common/Worker.h"

namespace parlour {

Worker::Worker(QObject* parent) : QObject(parent)
{
    // A second thread lets a new job start while the cancelled one winds down.
    m_pool.setMaxThreadCount(2);
}

Worker::~Worker()
{
    m_stop.request_stop();
    m_pool.waitForDone();
}

void Worker::cancel()
{
    m_stop.request_stop();
    setBusy(false);
}

Task Worker::begin()
{
    m_stop.request_stop();
    m_stop = std::stop_source();
    setBusy(true);

    const auto stop = m_stop.get_token();
    return {stop, inPercents([this, stop](int percent) {
                deliver(stop, [this, percent] { emit progressed(percent); });
            })};
}

void Worker::deliver(std::stop_token stop, std::function<void()> news)
{
    auto unlessStale = [stop = std::move(stop), news = std::move(news)] {
        if (!stop.stop_requested())
            news();
    };
    QMetaObject::invokeMethod(this, std::move(unlessStale), Qt::QueuedConnection);
}

void Worker::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) != busy)
        emit busyChanged(busy);
}

} // namespace parlour
