#include "model/common/Background.h"

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace parlour {
namespace {

// On Linux, QThread's priorities do nothing but for the lowest, at which a busy machine would starve a save.
// There, each thread has a niceness of its own.
void giveWay()
{
#ifdef Q_OS_LINUX
    [[maybe_unused]] thread_local const int niceness = nice(7);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

void startInBackground(QThreadPool& pool, std::function<void()> job)
{
    pool.start([job = std::move(job)] {
        giveWay();
        job();
    });
}

} // namespace parlour
