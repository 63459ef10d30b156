#pragma once

#include "model/common/Background.h"
#include "model/common/basics/Task.h"

#include <QObject>

#include <memory>

namespace parlour {

/// Runs one job at a time off the GUI thread. A new job cancels the one before, whose answer is dropped.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// Calls `job(const Task&)` on another thread, so it must own its input; then `done(answer)` on this one.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        startInBackground(m_pool, [this, task = begin(), job = std::move(job), done = std::move(done)] {
            if (task.isCancelled())
                return;
            deliver(task.stop, [this, done, answer = job(task)]() mutable {
                setBusy(false);
                done(std::move(answer));
            });
        });
    }

    void cancel();
    bool isBusy() const { return m_busy; }

signals:
    void busyChanged(bool busy);
    void progressed(int percent);

private:
    Task begin();
    void deliver(std::stop_token stop, std::function<void()> news);
    void setBusy(bool busy);

    std::stop_source m_stop;
    bool m_busy = false;
    QThreadPool m_pool;
};

} // namespace parlour
