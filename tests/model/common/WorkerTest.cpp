#include "model/common/Worker.h"

#include <QSemaphore>
#include <QTest>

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
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "WorkerTest.moc"
