#pragma once

#include "model/backgammon/library/Library.h"
#include "model/common/Background.h"
#include "model/common/Motion.h"
#include "model/common/formats/Message.h"

#include <QThreadPool>

#include <stop_token>

namespace parlour::backgammon {

/// Does the window's work on the library off the GUI thread, one job after another. Unlike a `Worker` it
/// drops none.
class Clerk : public QObject {
    Q_OBJECT

public:
    Clerk(const QString& folder, const Motion& motion, QObject* parent = nullptr);
    /// Waits for the jobs that are left.
    ~Clerk() override;

    const Library& library() const { return m_library; }
    QDateTime now() const { return m_motion.calendar(); }
    QDate today() const { return now().date(); }
    bool isBusy() const { return m_jobs > 0; }
    /// It is requested at the end, for jobs that can be left undone.
    std::stop_token stop() const { return m_stop.get_token(); }

    /// Calls `job(const Library&)` on the clerk's thread, and then on this one `done` with its value, unless
    /// it fails.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        ++m_jobs;
        startInBackground(m_pool, [this, job = std::move(job), done = std::move(done)] {
            auto deliver = [this, done, result = job(m_library)]() mutable {
                --m_jobs;
                if (!result)
                    complain(result.error());
                else if constexpr (std::is_invocable_v<Done>)
                    done();
                else
                    done(*std::move(result));
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }

    /// These take a `job(Database&)`.
    template <typename Job, typename Done>
    void read(const Job& job, Done done)
    {
        run([job](const Library& library) { return library.read(job); }, std::move(done));
    }
    template <typename Job>
    void write(const Job& job)
    {
        run([job](const Library& library) { return library.write(job); }, [this] { emit changed(); });
    }

    void complain(const InputError& error);

signals:
    /// What the library holds may be different.
    void changed();
    void noticed(const parlour::Message& message);

private:
    const Motion& m_motion;
    Library m_library;
    int m_jobs = 0;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace parlour::backgammon
