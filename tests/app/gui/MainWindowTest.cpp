#include "tests/support/Window.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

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
        QTest::newRow("race") << "board: >--$\nA: 1 9\nB: 1" << "line 2, column 6 Found “9”";
        QTest::newRow("position") << "[0,0,0,0,0,5,0,3,0,0,0]"
                                  << "line 1, column 23 The numbers end after 11";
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
