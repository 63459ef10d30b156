#include "model/common/Worker.h"

#include <QSemaphore>
#include <QTest>

#include <sys/resource.h>

using namespace parlour;

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void dropsAStaleAnswer()
    {
        QSemaphore begun;
        QList<int> answers;
        Worker worker;
        const auto keep = [&](int answer) { answers << answer; };
        worker.run(
            [&](const Task& task) {
                begun.release();
                while (!task.isCancelled())
                    QThread::yieldCurrentThread();
                return 1;
            },
            keep);
        begun.acquire();
        worker.run([](const Task&) { return 2; }, keep);
        QVERIFY(worker.isBusy());
        QTRY_VERIFY(!worker.isBusy());
        QTest::qWait(20);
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
