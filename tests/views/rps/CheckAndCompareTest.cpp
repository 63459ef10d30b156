#include "tests/support/Window.h"
#include "views/rps/RoundTable.h"

#include <QApplication>
#include <QClipboard>

using namespace parlour;
using namespace parlour::test;

namespace {

/// A program that scores nothing against paper.
QString totalFor(const QString& guide)
{
    const QMap<QString, int> scores{{"A X", 4}, {"A Y", 8}, {"A Z", 3}, {"C X", 7}, {"C Y", 2}, {"C Z", 6}};
    int total = 0;
    for (const QString& line : guide.split(u'\n'))
        total += scores.value(line);
    return QString::number(total);
}

bool isShown(const Window& window, const char* name)
{
    QCoreApplication::processEvents();
    return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

} // namespace

class CheckAndCompareTest : public QObject {
    Q_OBJECT

private slots:
    void aRightTotalIsPlainlyRightForThePartThatItIsFor()
    {
        Window window;
        window.clickTab("pages", 2);
        window.type("answer", window.text("partTwo"));
        VERIFY_CONTAINS(window.text("diagnosis"), "is right for part two");
        QVERIFY(!isShown(window, "wrongCells") && !isShown(window, "probes") && !isShown(window, "findBug"));
        window.choose("part", "Part one");
        QVERIFY(window.text("diagnosis").startsWith("It already reads X, Y, Z as outcomes"));
        QVERIFY(isShown(window, "wrongCells"));

        window.paste("A Y");
        QCOMPARE(window.text("answer"), "");
    }

    void aKnownMistakeIsTheHeadline()
    {
        Window window;
        window.paste(QString("C X\n").repeated(100) + "B Y");
        window.type("answer", "-195");
        QVERIFY(window.text("diagnosis").startsWith("A remainder goes negative"));
        QCOMPARE(window.find("wrongCells")->accessibleName(), "C X scores -2, not 7");
        QVERIFY(!isShown(window, "probes"));
        window.click("findBug");
        QVERIFY(isShown(window, "probes"));
        window.type("answer", "905");
        VERIFY_CONTAINS(window.text("guesses"), "It may score C X as 9 instead of 7.");
        window.type("answer", "80o");
        VERIFY_CONTAINS(window.text("answerMistake"), "Found “o”");
    }

    void threeProbesFindAnUnknownBugAndComeBackAfterAQuit()
    {
        const QTemporaryDir folder;
        const QString answer = totalFor(readFile(":/examples/rps/full-size.txt"));
        const QString found =
            "It goes wrong only on lines that begin with B. With these scores your guide gives " + answer +
            ", your total.";
        {
            Window window(Window::still, fairDice(1), folder.path());
            window.clickTab("pages", 2);
            window.type("answer", answer);
            VERIFY_CONTAINS(window.text("diagnosis"), "No known mistake");
            QVERIFY(isShown(window, "probes"));
            window.click("saveProbe1");
            window.type("probe1", totalFor(window.saveInDialog("probe.txt")));
            for (const QString number : {"2", "3"}) {
                window.click("copyProbe" + number);
                window.type("probe" + number, totalFor(QApplication::clipboard()->text()));
            }
            QCOMPARE(window.text("probe1"), "40803");
            QCOMPARE(window.text("diagnosis"), found);
            QCOMPARE(window.find("wrongCells")->accessibleName(),
                     "B X scores 0, not 1; B Y scores 0, not 5; B Z scores 0, not 9");
        }
        const Window window(Window::still, fairDice(1), folder.path());
        QTRY_COMPARE(window.text("diagnosis"), found);
        // Those totals say nothing about another program.
        window.type("answer", "12000");
        VERIFY_CONTAINS(window.text("diagnosis"), "No known mistake");
    }

    void aProbeThatIsSavedOverTheGuideDoesNotBecomeIt()
    {
        Window window;
        const QString path = window.scratchPath("input.txt");
        writeFile(path, "A Y\nB X\n");
        window.open(path);
        writeFile(path, rps::BugFinder::probeText(rps::Shape::Paper).toUtf8());
        QTRY_VERIFY(window.text("notice").contains("one of the three test guides"));
        QCOMPARE(window.text("partOne"), "9");
    }

    void anOutputGainsAColumnAndGoesToItsFirstDifference()
    {
        Window window;
        window.paste(QString("A Y\n").repeated(300) + "C X\nB Z\nC X\n");
        window.click("copyPartOne");
        window.clickTab("rpsMode", 1);
        QApplication::clipboard()->setText(QString("A Y gives 8\n").repeated(300) +
                                           "C X gives 1\nB Z gives 9\nC X gives 1\n");
        window.press(QKeySequence::Paste);
        QTRY_VERIFY(window.text("comparison")
                        .startsWith("Part one first differs in round 301: C X scores 1, not 7."));
        const auto* table = window.find<rps::RoundTable>("rounds");
        QCOMPARE(table->currentIndex().row(), 300);
        QVERIFY(table->viewport()->rect().contains(
            table->visualRect(table->model()->index(300, rps::RoundTableModel::outputColumn)).center()));
        QVERIFY(window.rowText("rounds", 300).endsWith(" | 1, not 7"));
        QCOMPARE(window.text("differingKinds"), "C X always scores 1, not 7 (rounds: 2)");

        window.choose("meaning", "running totals");
        QTRY_VERIFY(window.rowText("rounds", 1).endsWith(" | 8 (adds 0, not 8)"));
        window.click("clearOutput");
        QVERIFY(window.rowText("rounds", 0).endsWith("1 + 3 = 4 | 4"));

        writeFile(window.scratchPath("output.txt"), "no numbers");
        window.click("openOutput");
        window.answerDialog("output.txt");
        QTRY_COMPARE(window.text("comparison"),
                     "Cannot compare output.txt. There are no scores or totals in it.");
        window.chooseFromMenu("puzzle’s example");
        VERIFY_CONTAINS(window.text("comparison"), "Where does it first go wrong?");
    }
};

QTEST_MAIN(CheckAndCompareTest)
#include "CheckAndCompareTest.moc"
