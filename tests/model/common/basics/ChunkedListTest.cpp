#include "model/common/basics/ChunkedList.h"

#include <QTest>

#include <random>

using namespace parlour;

namespace {

using List = ChunkedList<int, 4>;

QList<int> itemsOf(const List& list)
{
    const auto all = list.all();
    return {all.begin(), all.end()};
}

} // namespace

class ChunkedListTest : public QObject {
    Q_OBJECT

private slots:
    void behavesAsAPlainListAndLeavesCopiesAlone()
    {
        std::mt19937 random(1);
        List list;
        QList<int> expected;
        QList<std::pair<List, QList<int>>> copies;
        for (int step = 0; step < 2000; ++step) {
            if (random() % 5 == 0 && !expected.isEmpty()) {
                list.last() = expected.last() = -step;
            } else {
                list.append(step);
                expected.append(step);
            }
            QCOMPARE(itemsOf(list), expected);
            if (random() % 3 == 0)
                copies.emplaceBack(list, expected);
        }
        for (const auto& [copy, items] : std::as_const(copies))
            QCOMPARE(itemsOf(copy), items);
    }

    void aChangeCopiesOnlyItsChunk()
    {
        List list;
        for (int item = 0; item < 10; ++item)
            list.append(item);
        const List copy = list;
        QCOMPARE(&copy[9], &list[9]);
        list.append(10);
        QCOMPARE(&copy[7], &list[7]);
        QCOMPARE_NE(&copy[8], &list[8]);
    }
};

QTEST_GUILESS_MAIN(ChunkedListTest)
#include "ChunkedListTest.moc"
