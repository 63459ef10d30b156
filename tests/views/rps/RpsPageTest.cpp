#include "tests/support/Window.h"

#include <QApplication>
#include <QClipboard>

using namespace parlour::test;

class RpsPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheTotalsAndEachRound()
    {
        Window window;
        window.clickTab("pages", 2);
        QCOMPARE(window.rowCount("rounds"), 2500);
        window.chooseFromMenu("puzzle’s example");
        QCOMPARE(window.text("partOne"), "15");
        QCOMPARE(window.text("partTwo"), "12");
        QCOMPARE(window.text("partOneCaveat"), "");
        QCOMPARE(window.rowText("rounds", 2),
                 "3 | C Z | Scissors | Scissors | Draw | 3 + 3 = 6 | 15 | Rock | Won | 1 + 6 = 7 | 12");
        window.click("copyPartTwo");
        QCOMPARE(QApplication::clipboard()->text(), "12");
    }

    void listsBadLinesAndMarksTheTotals()
    {
        Window window;
        window.paste("A Y\n<b>B</b>\nC Z\nC");
        QCOMPARE(window.text("partOne"), "14");
        QCOMPARE(window.text("partTwoCaveat"), "Leaves out 2 lines that are no rounds");
        QCOMPARE(window.rowText("problems", 0), "line 2, column 1 | Found “<”, but expected A, B or C.");
        window.click("save");
        QCOMPARE(window.saveInDialog("guide.txt"), "A Y\n<b>B</b>\nC Z\nC");
    }
};

QTEST_MAIN(RpsPageTest)
#include "RpsPageTest.moc"
