#include "tests/support/Window.h"
#include "views/rps/RoundTable.h"

#include <QApplication>
#include <QClipboard>
#include <QSaveFile>

using namespace parlour::test;

using namespace parlour;

namespace {

QString currentRow(const Window& window)
{
    return window.rowText("rounds", window.find<rps::RoundTable>("rounds")->currentIndex().row());
}

} // namespace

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

    void namesTheGuideAndInvitesOneOfTheUsersOwn()
    {
        Window window;
        window.clickTab("pages", 2);
        QCOMPARE(window.text("guideName"), "Sample: A guide of full size");
        writeFile(window.scratchPath("input.txt"), QByteArray("A Y\n").repeated(8) + "A X\nB X\n");
        window.click("openOwnGuide");
        window.answerDialog("input.txt");
        QTRY_COMPARE(window.text("guideName"), "Totals for input.txt");
        QVERIFY(!window.find("openOwnGuide")->isVisible());

        // Eight of ten are won, so that label is under the 40% mark.
        const QWidget* bar = window.find("partOneOutcomes");
        const auto* won = bar->findChild<QLabel*>();
        QCOMPARE(won->text(), "8 won");
        QTRY_VERIFY(std::abs(won->geometry().center().x() - bar->width() * 0.4) < 3);
    }

    void filtersCopiesAndExports()
    {
        Window window;
        window.paste("Guide\nA Y\nB X\nC Z\nB X");
        window.clickTab("rpsMode", 2);
        window.click("kindBX");
        QCOMPARE(window.text("filter"), "Showing 2 of 4 rounds: B X");
        VERIFY_CONTAINS(window.rowText("rounds", 1), "4 | B X | Paper | Rock | Lost | 1 + 0 = 1 | 16");
        window.clickRow("rounds", 0);
        window.press(QKeySequence::Copy);
        QTRY_VERIFY(QApplication::clipboard()->text().endsWith(
            "total\n2\t3\tB X\tPaper\tRock\tLost\t1\t9\tRock\tLost\t1\t5\n"));

        window.click("showAll");
        window.choose("outcome", "Part two: Won");
        QCOMPARE(window.rowCount("rounds"), 1);
        window.click("exportCsv");
        QCOMPARE(window.saveInDialog("rounds.csv").split('\n').sliced(1),
                 QByteArrayList({"3,4,C Z,Scissors,Scissors,Draw,6,15,Rock,Won,7,12", ""}));
    }

    void aGuideCanBeTypedAndThatUndone()
    {
        Window window;
        window.clickTab("pages", 2);
        window.clickTab("rpsMode", 3);
        window.enter("guideText", "A Y");
        QTest::keyClicks(window.find("guideText"), "cz");
        QCOMPARE(window.text("partOne"), "14");
        window.chooseFromMenu("Undo Type Guide");
        QCOMPARE(window.rowCount("rounds"), 2500);
    }

    void readsAChangedFileAgainAndOutlivesOneThatVanishes()
    {
        Window window;
        const QString path = window.scratchPath("guide.txt");
        writeFile(path, "A Y\n");
        window.open(path);
        writeFile(path, "A Y\nB X\n");
        QTRY_COMPARE(window.text("partOne"), "9");
        QFile::remove(path);
        QTRY_VERIFY(window.text("notice").contains("There is no such file"));
        QCOMPARE(window.text("partOne"), "9");
        QSaveFile renamed(path);
        QVERIFY(renamed.open(QIODevice::WriteOnly) && renamed.write("C Z") == 3 && renamed.commit());
        QTRY_COMPARE(window.text("partOne"), "6");
        QCOMPARE(window.text("notice"), "");
    }

    void reachesAnyRowOfALargeFileThatThenShrinks()
    {
        Window window;
        const QString path = window.scratchPath("large.txt");
        writeFile(path, QByteArray("A Y\nB X\nC Z\n").repeated(2'000'000));
        window.open(path);
        window.press(Qt::Key_End);
        QTRY_VERIFY(currentRow(window).endsWith("= 7 | 24000000"));
        window.clickTab("rpsMode", 2);
        window.enter("goToRound", "3000001");
        QTRY_VERIFY(currentRow(window).contains("2 + 6 = 8 | 15000008"));
        window.enter("goToRound", "6000001");
        VERIFY_CONTAINS(window.text("goToRoundMistake"), "The rounds go from 1 to");

        QVERIFY(QFile::resize(path, 0));
        window.enter("goToRound", "1000000");
        QTRY_VERIFY(window.text("notice").contains("changed"));
    }

    void aLongReadingCanBeCancelled()
    {
        Window window;
        window.clickTab("pages", 2);
        // The slowest kind of guide to read for its size.
        const QString path = window.scratchPath("slow.txt");
        writeFile(path, QByteArray("AY\n").repeated(40'000'000));
        window.files().openPath(path);
        QTRY_COMPARE(window.text("cancel"), "Cancel");
        window.click("cancel");
        QVERIFY(!window.currentPage()->loader().isBusy());
        QCOMPARE(window.text("notice"), "");
        QCOMPARE(window.rowCount("rounds"), 2500);
    }

    void listsBadLinesAndMarksTheTotals()
    {
        Window window;
        window.paste("A Y\n<b>B</b>\nC Z\nC");
        QCOMPARE(window.text("partOne"), "14");
        QCOMPARE(window.text("partTwoCaveat"), "Without the 2 lines that cannot be read");
        QCOMPARE(window.rowText("problems", 0),
                 "line 2, column 1 | “<b>B</b>” | Found “<”, but expected A, B or C.");
        window.clickRow("problems", 0);
        QVERIFY(currentRow(window).startsWith("2 | C Z"));
        window.click("save");
        QCOMPARE(window.saveInDialog("guide.txt"), "A Y\n<b>B</b>\nC Z\nC");
    }
};

QTEST_MAIN(RpsPageTest)
#include "RpsPageTest.moc"
