#include "tests/support/Window.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>

#include <sys/stat.h>

using namespace parlour;
using namespace parlour::test;

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void pastingGoesToThePageOfTheGame()
    {
        Window window;
        window.paste("a y\nb x");
        QCOMPARE(window.text("partOne"), "9");
        window.paste("Board=[0 0 0 0 0 15 0 0 0 0 0 0 0 0 0 0 0 0 -15 0 0 0 0 0 0 0 0 0];");
        QCOMPARE(window.currentPage()->title(), "Backgammon");
        VERIFY_CONTAINS(window.text("status"), "White 90");
        window.paste(">--$\n1 2 3 4 5 6 1 2 3 4 5 6\n1");
        QCOMPARE(window.text("board"), ">--$");
    }

    void opensFromTheDialogAndFromADrop()
    {
        Window window;
        writeFile(window.scratchPath("input"), "C Z\n");
        window.click("open");
        window.answerDialog("input");
        QTRY_COMPARE(window.text("partOne"), "6");

        writeFile(window.scratchPath("board.txt"), ">X$");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(window.scratchPath("board.txt"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        QTRY_COMPARE(window.text("board"), ">X$");
    }

    void aBadInputIsExplainedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notice");
        QTest::newRow("race") << "board: >--$\nA: 1 9\nB: 1" << "line 2, column 6. Found “9”";
        QTest::newRow("position") << "[0,0,0,0,0,5,0,3,0,0,0]"
                                  << "line 1, column 23. The numbers end after 11";
        QTest::newRow("no game") << "\n Dear diary" << "It holds nothing that Parlour opens: a race, ";
        QTest::newRow("login") << "Please log in to get your puzzle input." << "you have to log in";
    }

    void aBadInputIsExplainedAndChangesNothing()
    {
        QFETCH(QString, text);
        QFETCH(QString, notice);
        Window window;
        const QString before = window.currentPage()->clipboardText();
        window.paste(text);
        VERIFY_CONTAINS(window.text("notice"), notice);
        QCOMPARE(window.currentPage()->clipboardText(), before);
        window.click("dismiss");
        QCOMPARE(window.text("notice"), "");
    }

    void saveAsksAgainOnlyWhenThePageMayHoldSomethingElse()
    {
        Window window;
        window.paste(">-$\n1\n2");
        window.click("save");
        window.saveInDialog("mine.race");
        window.type("board", ">X$");
        window.click("save");
        QTRY_VERIFY(readFile(window.scratchPath("mine.race")).contains(">X$"));

        window.chooseFromMenu("Undo Type Board");
        window.chooseFromMenu("Undo Open Race");
        window.click("save");
        QVERIFY(window.saveInDialog("other.race").contains(">---#"));
        QVERIFY(readFile(window.scratchPath("mine.race")).contains(">X$"));
    }

    void aFileWithSeveralThingsOffersEach()
    {
        Window window;
        window.open(dataPath("faults/three-races.race"));
        VERIFY_CONTAINS(window.text("notice"), "number 1 of the 3 races");
        QCOMPARE(window.text("choose"), "Open another");
        window.chooseFromMenu("Race 3");
        QTRY_COMPARE(window.text("board"), ">--$");

        window.open(dataPath("faults/two-matches.mat"));
        window.chooseFromMenu("Near against Far");
        QTRY_COMPARE(window.text("whitePlayer"), "Near");
    }

    void aFilesCommentStandsBesideItsTurn()
    {
        Window window;
        window.paste("(;GM[6];W[31hefe]C[<b>Best</b>];B[42qusu])");
        window.clickRow("events", 1);
        QCOMPARE(window.rowText("events", 1), "31: 8/5 6/5 · comment");
        QCOMPARE(window.find<QPlainTextEdit>("comment")->toPlainText(), "<b>Best</b>");
        window.clickRow("events", 2);
        QVERIFY(!window.find("comment")->isVisible());
    }

    void theTitleNamesWhatIsOpen()
    {
        Window window;
        window.open(dataPath("faults/clean.mat"));
        QCOMPARE(window.windowTitle(), "clean.mat — Backgammon");
        window.clickTab("backgammonMode", 0);
        window.chooseFromMenu("Bearing off");
        QCOMPARE(window.windowTitle(), "Bearing off — Backgammon");
        window.clickTab("backgammonMode", 1);
        QCOMPARE(window.windowTitle(), "clean.mat — Backgammon");
        window.chooseFromMenu("Undo Open Match");
        QCOMPARE(window.windowTitle(), "White against Red — Backgammon");
    }

    void aFocusedFieldGetsWhatIsPasted_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("says");
        QTest::newRow("typedMove") << 1 << "'13/9'" << "verdict" << "13/9 is valid";
        QTest::newRow("answer") << 2 << "Part 2: 12\n" << "diagnosis" << "part two";
    }

    void aFocusedFieldGetsWhatIsPasted()
    {
        QFETCH(int, page);
        QFETCH(QString, text);
        QFETCH(QString, label);
        QFETCH(QString, says);
        Window window;
        window.paste("A Y\nB X\nC Z");
        window.clickTab("pages", page);
        window.find(QTest::currentDataTag())->setFocus();
        QApplication::clipboard()->setText(text);
        window.press(QKeySequence::Paste);
        window.press(Qt::Key_Return);
        VERIFY_CONTAINS(window.text(label), says);
    }

    void anErrorGoesWhenTheNextThingWorks()
    {
        Window window;
        window.paste("Dear diary");
        QVERIFY(!window.text("notice").isEmpty());
        window.click("newDice");
        QCOMPARE(window.text("notice"), "");
    }

    void aPipeWithoutAWriterCanBeGivenUp()
    {
        Window window;
        const QString path = window.scratchPath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(path).constData(), 0600), 0);
        window.files().openPath(path);
        QTRY_VERIFY(window.text("notice").contains("Reading pipe"));
        writeFile(path, ">X$");
        QTRY_COMPARE(window.text("board"), ">X$");
        // The window's end waits for its readers.
        window.files().openPath(path);
        QTRY_VERIFY(window.text("notice").contains("Reading pipe"));
    }

    void closingWaitsForASave()
    {
        Window window;
        window.paste(QString("A Y\n").repeated(200'000));
        window.chooseFromMenu("as CSV");
        const QString path = window.answerDialog("rounds.csv");
        window.close();
        QTRY_VERIFY_WITH_TIMEOUT(!window.isVisible(), 60'000);
        QCOMPARE(readFile(path).count('\n'), 200'001);
    }

    void everyExampleOpensAndFitsASmallWindow()
    {
        Window window;
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            window.press(QKeySequence(keys));
            const auto examples = window.currentPage()->examples();
            QVERIFY(examples.size() >= 3);
            for (const Example& example : examples) {
                if (example.open)
                    window.chooseFromMenu(example.title);
                QCOMPARE(window.grab().size(), QSize(1024, 640));
            }
        }
    }
};

QTEST_MAIN(MainWindowTest)
#include "MainWindowTest.moc"
