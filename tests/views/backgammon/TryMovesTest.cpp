#include "tests/support/BoardHand.h"

#include <QApplication>
#include <QClipboard>
#include <QStatusBar>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

class TryMovesTest : public QObject {
    Q_OBJECT

private slots:
    void aValidMoveGlidesIntoPlace()
    {
        Window window(Motion{});
        const BoardHand hand(window);
        hand.click(13);
        QCOMPARE(numbers(hand.scene().targets), QList({11, 10, 9, 8, 7}));
        hand.click(9);
        QCOMPARE(hand.stones(9), 1);
        QVERIFY(hand.view().flyingStone());
        QTRY_VERIFY(!hand.view().flyingStone());
        QCOMPARE(window.text("verdict"), "13/9 is valid. It takes a 4.");
        VERIFY_CONTAINS(window.text("status"), "White 163");
    }

    void anInvalidMoveIsFlagged_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QList<int>>("causes");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("blocked") << "The start" << 24 << 19 << QList{19}
                                 << "Red holds point 19 with five stones.";
        QTest::newRow("instead") << "The start" << 24 << 17 << QList<int>()
                                 << "This one can go to 23, 22, 21, 20 or 18.";
        QTest::newRow("backwards") << "The start" << 8 << 11 << QList<int>() << "that is backwards";
        QTest::newRow("bar") << "The bar comes first" << 13 << 9 << QList{25}
                             << "From the bar, a stone can go to 24, 23 or 21.";
        QTest::newRow("home") << "Not all stones are home" << 4 << 0 << QList{11, 8}
                              << "White still has two stones outside home";
    }

    void anInvalidMoveIsFlagged()
    {
        QFETCH(QString, example);
        QFETCH(int, from);
        QFETCH(int, to);
        QFETCH(QString, verdict);
        Window window;
        const BoardHand hand(window);
        window.chooseFromMenu(example);
        const Position before = hand.position();
        hand.drag(from, to);
        QVERIFY(hand.position() == before);
        QVERIFY(hand.scene().refused == Move(Point(from), Point(to)));
        QTEST(numbers(hand.scene().causes), "causes");
        VERIFY_CONTAINS(window.text("verdict"), verdict);
    }

    void theExamplesShowEveryReason()
    {
        Window window;
        const BoardHand hand(window);
        QSet<QString> verdicts;
        for (const Example& example : window.currentPage()->examples()) {
            if (!example.title.startsWith("Why not?"))
                continue;
            window.chooseFromMenu(example.title);
            VERIFY_CONTAINS(window.text("verdict"), "is not valid");
            verdicts << window.rowText("attempts", 0).section(" | ", 1);
        }
        QCOMPARE(verdicts.size(), static_cast<int>(Reason::Ambiguous) + 1);
    }

    void aStoneThatCannotMoveSaysWhy()
    {
        Window window;
        const BoardHand hand(window);
        hand.click(12);
        VERIFY_CONTAINS(window.text("verdict"), "point 12 belongs to Red");
        window.paste("0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,-2,-2,-2,-2,-2,-2,1,0,0,0,-3");
        hand.click(24);
        VERIFY_CONTAINS(window.text("verdict"),
                        "This stone cannot move: Red holds points 18, 19, 20, 21, 22 and 23.");
        window.press(Qt::Key_Escape);
        QVERIFY(!hand.scene().held);
    }

    void hitsAndBearsOff()
    {
        Window window;
        const BoardHand hand(window);
        window.chooseFromMenu("Blots to hit");
        hand.drag(8, 5);
        QCOMPARE(hand.position().stones(Side::Red, Point::bar()), 1);
        window.chooseFromMenu("Bearing off");
        hand.move(3, BoardHand::off);
        QCOMPARE(hand.stones(BoardHand::off), 4);
    }

    void onlyStepsThatLeadOnLightUp()
    {
        Window window;
        const BoardHand hand(window);
        window.chooseFromMenu("The higher die is due");
        hand.click(24);
        QCOMPARE(numbers(hand.scene().targets), QList{18});
        hand.click(19);
        VERIFY_CONTAINS(window.text("verdict"), "it plays the 5, but the 6 can be played");
    }

    void thePlayerChoosesBetweenHits()
    {
        Window window;
        const BoardHand hand(window);
        window.chooseFromMenu("Two routes hit");
        hand.drag(24, 20);
        VERIFY_CONTAINS(window.text("verdict"), "Which way");
        hand.click(23);
        QCOMPARE(hand.stones(20), 1);
        QCOMPARE(hand.position().opposing(Side::White, Point(23)), 0);
        QCOMPARE(hand.position().opposing(Side::White, Point(21)), 1);
    }

    void redsPlaysAreListedPreviewedAndMade()
    {
        Window window;
        const BoardHand hand(window);
        window.choose("side", "Red");
        window.choose("dice", "6-5");
        window.clickTab("trialLists", 1);
        QCOMPARE(window.rowCount("plays"), 7);
        window.clickRow("plays", 0);
        QCOMPARE(hand.scene().arrows.size(), 1U);
        QVERIFY(hand.position() == Position::start());
        window.press(Qt::Key_Return);
        QCOMPARE(hand.position().stones(Side::Red, Point(13)), 6);
        QVERIFY(hand.scene().arrows.empty());
    }

    void aBoardThatIsMirroredAndTurnedStillTakesClicks()
    {
        Window window;
        const BoardHand hand(window);
        const QPoint usual = hand.spot(1);
        window.chooseFromMenu("Mirror the Board");
        window.chooseFromMenu("Turn the Board");
        QVERIFY(hand.spot(1).x() < usual.x() / 2 && hand.spot(1).y() < usual.y() / 2);
        hand.move(6, 2);
        QCOMPARE(hand.stones(2), 1);
    }

    void setsUpAPosition()
    {
        Window window;
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 3);
        hand.click(3);
        VERIFY_CONTAINS(window.text("verdict"), "That would give White 16 stones");
        window.click("clear");
        hand.clickAt(hand.spot(6, 5));
        hand.clickAt(2 * hand.spot(6, 5) - hand.spot(6, 4));
        hand.clickAt(hand.spot(BoardHand::bar, 2));
        hand.clickAt(hand.spot(BoardHand::off, 7));
        hand.click(20, Qt::RightButton);
        QCOMPARE(hand.scene().unplaced[Side::White], 0);
        window.click("swapSides");
        window.click("trySetup");
        QCOMPARE(window.currentPage()->clipboardText(),
                 "[0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,-6,0,0,0,0,0,0,-2,14,-7]");
    }

    void aCopyIsConfirmed_data()
    {
        QTest::addColumn<QString>("entry");
        for (const char* entry : {"Copy XGID", "Copy as Picture", "Copy"})
            QTest::newRow(entry) << entry;
    }

    void aCopyIsConfirmed()
    {
        QFETCH(QString, entry);
        Window window;
        const BoardHand hand(window);
        QCOMPARE(window.statusBar()->currentMessage(), "");
        window.chooseFromMenu(entry);
        QCOMPARE(window.statusBar()->currentMessage(), "Copied to the clipboard");
    }

    void exchangesIdsAndPictures()
    {
        Window window;
        window.paste("See XGID=ba---BD-B---dD---c-dAa--AA:1:1:-1:52:2:4:0:7:10");
        window.chooseFromMenu("Copy GNU");
        QCOMPARE(QApplication::clipboard()->text(), "sGfwgFDIc/AAaA:EYHqAEAAEAAE");
        window.chooseFromMenu("Copy XGID");
        QCOMPARE(QApplication::clipboard()->text(), "XGID=ba---BD-B---dD---c-dAa--AA:1:1:-1:52:2:4:0:7:10");
        window.chooseFromMenu("Copy as Picture");
        window.chooseFromMenu("Export Picture");
        const QImage exported = QImage::fromData(window.saveInDialog("board.png"));
        QCOMPARE(exported.size(), QSize(1500, 1000));
        QCOMPARE(exported.pixel(750, 500), QApplication::clipboard()->image().pixel(750, 500));
    }

    void typedMovesAreListedUndoneAndReset()
    {
        Window window;
        const BoardHand hand(window);
        window.enter("typedMove", "13/x");
        VERIFY_CONTAINS(window.text("typedMoveMistake"), "Found “x”");
        window.enter("typedMove", "8/3");
        window.enter("typedMove", "6/off");
        QCOMPARE(window.rowText("attempts", 0), "8/3 | valid");
        QCOMPARE(window.rowText("attempts", 1), "6/off | not all stones are home");
        window.click("undo");
        QVERIFY(hand.position() == Position::start());
        window.click("redo");
        QCOMPARE(hand.stones(3), 1);
        window.enter("typedMove", "13/9");
        window.press(QKeySequence::Undo);
        QCOMPARE(hand.stones(9), 0);

        hand.view().setFocus();
        window.press(QKeySequence::Copy);
        const QString numbers = "[-2,0,1,0,0,5,0,2,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0,0,0,0]";
        QCOMPARE(QApplication::clipboard()->text(), numbers);
        window.click("save");
        QCOMPARE(window.saveInDialog("mine.txt"), numbers + "\n");
        window.click("reset");
        QVERIFY(hand.position() == Position::start());
        QCOMPARE(window.rowCount("attempts"), 0);
    }
};

QTEST_MAIN(TryMovesTest)
#include "TryMovesTest.moc"
