#include "model/common/History.h"

#include <QTest>

using namespace parlour;

namespace {

/// A number with a history, and what its listener has heard. An undo passes over those below 0.
struct Counter {
    QStringList heard;
    History<int> history{
        0, [this](int left, Direction direction) {
            const bool isUndo = direction == Direction::Backward;
            heard << QString("%1%2%3").arg(left).arg(isUndo ? '<' : '>').arg(history.state());
            if (isUndo && history.state() < 0)
                history.stack().passOver();
        }};
};

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void tellsOfEachChangeEitherWay()
    {
        Counter counter;
        counter.history.commit(1, "One");
        counter.history.commit(2, "Two");
        counter.history.stack().takeBack();
        QCOMPARE(counter.history.stack().undoText(), "One");
        counter.history.stack().redo();
        QCOMPARE(counter.heard, QStringList({"0>1", "1>2", "2<1", "1>2"}));
    }

    void changesOfOneGroupAreUndoneTogether()
    {
        Counter counter;
        constexpr History<int>::Group typing{0};
        for (const int next : {1, 2, 3})
            counter.history.commit(next, {}, typing);
        counter.history.commit(4, {});
        counter.history.commit(5, {}, typing);
        counter.heard.clear();
        counter.history.stack().setIndex(0);
        counter.history.stack().redo();
        QCOMPARE(counter.heard, QStringList({"5<4", "4<3", "3<0", "0>3"}));
    }

    void anAmendmentIsPartOfTheChangeBefore()
    {
        Counter counter;
        counter.history.commit(1, {});
        counter.history.amend(2, {});
        counter.history.stack().takeBack();
        counter.history.stack().redo();
        QCOMPARE(counter.heard, QStringList({"0>1", "1>2", "2<0", "0>2"}));
    }

    void anAmendmentAfterAnUndoDropsWhatWasUndone()
    {
        Counter counter;
        counter.history.commit(1, {});
        counter.history.commit(2, {});
        counter.history.stack().takeBack();
        counter.history.amend(3, {});
        QVERIFY(!counter.history.stack().canRedo());
        QCOMPARE(counter.history.state(), 3);
    }

    void anUndoGoesOnThroughStatesThatArePassedOver()
    {
        Counter counter;
        for (const int next : {1, 2, -3, -4, 5})
            counter.history.commit(next, {});
        counter.history.stack().takeBack();
        QCOMPARE(counter.history.state(), 2);
        counter.history.stack().takeBack();
        QCOMPARE(counter.history.state(), 1);
    }

    void passingOverEndsWhereTheHistoryBegins()
    {
        Counter counter;
        counter.history.commit(-1, {});
        counter.history.stack().clear();
        counter.history.commit(2, {});
        counter.history.stack().takeBack();
        QCOMPARE(counter.history.state(), -1);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "HistoryTest.moc"
