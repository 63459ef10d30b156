#include "model/common/Worker.h"

#include <QSemaphore>
#include <QTest>

#include <sys/resource.h>

using namespace parlour;

namespace {

/// For a job to hold. It is let go when the job's answer has been posted, and then releases `ended`.
std::shared_ptr<QSemaphoreReleaser> witnessFor(QSemaphore& ended)
{
    return std::make_shared<QSemaphoreReleaser>(ended);
}

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void dropsAnAnswerThatIsOnItsWay()
    {
        QSemaphore ended;
        QList<int> answers;
        Worker worker;
        const auto keep = [&](int answer) { answers << answer; };
        worker.run([witness = witnessFor(ended)](const Task&) { return 1; }, keep);
        ended.acquire();
        worker.run([](const Task&) { return 2; }, keep);
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(answers, QList{2});
    }

    void stopsAJobAndDropsItsLateAnswer()
    {
        QSemaphore begun;
        QSemaphore mayEnd;
        QSemaphore ended;
        bool wasStopped = false;
        QList<int> answers;
        Worker worker;
        const auto keep = [&](int answer) { answers << answer; };
        worker.run(
            [&, witness = witnessFor(ended)](const Task& task) {
                begun.release();
                mayEnd.acquire();
                wasStopped = task.isCancelled();
                return 1;
            },
            keep);
        begun.acquire();
        worker.run([](const Task&) { return 2; }, keep);
        QTRY_VERIFY(!worker.isBusy());
        mayEnd.release();
        ended.acquire();
        QCoreApplication::sendPostedEvents(&worker);
        QVERIFY(wasStopped);
        QCOMPARE(answers, QList{2});
    }

    void worksOffItsThread()
    {
        Worker worker;
        QThread* workedOn = nullptr;
        QThread* answeredOn = nullptr;
        worker.run([](const Task&) { return QThread::currentThread(); },
                   [&](QThread* other) {
                       workedOn = other;
                       answeredOn = QThread::currentThread();
                   });
        QTRY_COMPARE(answeredOn, thread());
        QVERIFY(workedOn != thread());
    }

    void givesWayToItsThread()
    {
        const auto niceness = [] { return getpriority(PRIO_PROCESS, 0); };
        const int before = niceness();
        Worker worker;
        for (int job = 0; job < 3; ++job) {
            std::optional<int> found;
            worker.run([&](const Task&) { return niceness(); }, [&](int answer) { found = answer; });
            QTRY_COMPARE(found, std::min(before + 7, 19));
        }
        QCOMPARE(niceness(), before);
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "WorkerTest.moc"
