#include "views/race/RacePage.h"

#include "tests/support/Window.h"
#include "views/race/board/TrackView.h"

#include <QSlider>
#include <QStatusBar>
#include <QToolTip>

using namespace parlour;
using namespace parlour::race;
using namespace parlour::test;

class RacePageTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRacePlaysItselfToACelebration()
    {
        Window window(Window::quick);
        QCOMPARE(window.text("result"), "Kid A will win");
        const auto* track = window.find<TrackView>("track");
        bool wasCelebrated = false;
        connect(&window.findChild<RacePage*>()->model().playhead(), &Playhead::won, this,
                [&] { wasCelebrated = track->isCelebrating(); });
        QTRY_COMPARE_WITH_TIMEOUT(window.text("result"), "Kid A wins!", 30'000);
        QVERIFY(wasCelebrated);
        VERIFY_CONTAINS(window.text("consequence"), "Kid A rolls a 2 and reaches the finish!");
        QCOMPARE(window.text("play"), "Play");
    }

    void stepsScrubsAndJumps()
    {
        Window window;
        const auto* track = window.find<TrackView>("track");
        window.click("jumpToEnd");
        window.click("restart");
        QVERIFY(track->pose(Kid::A).footing != track->pose(Kid::B).footing);
        window.click("stepForward");
        window.press(Qt::Key_Right);
        QCOMPARE(window.text("sentence"), "Kid B rolls a 4, lands on square 4 and is whirled to the start.");
        window.click("stepBack");
        QCOMPARE(window.text("sentence"), "Kid A rolls a 3 and hops to square 3.");

        window.clickRow("turns", 6);
        QCOMPARE(window.rowText("turns", 6), "4 | A | 6 → square 15, back to 14, must wait");
        QVERIFY(track->track().squareAt(track->pose(Kid::A).footing) == Square{14});
        QCOMPARE(track->pose(Kid::A).mood, Mood::Asleep);

        auto* slider = window.find<QSlider>("scrub");
        QCOMPARE(slider->value(), 7);
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() - 2, slider->height() / 2});
        VERIFY_CONTAINS(window.text("status"), "turn 13 of 13");
    }

    void theResultCanBeASurprise()
    {
        Window window;
        QCOMPARE(window.rowCount("turns"), 0);
        QVERIFY(!window.find("chances")->isVisible());
        window.click("jumpToEnd");
        window.clickRow("turns", 1);
        window.click("hideResult");
        QCOMPARE(window.find("diceA")->accessibleName(), "Kid A’s dice: 3");
        QTRY_COMPARE(window.find("chances")->accessibleName(), "A 61.4%, B 38.6%");
        QCOMPARE(window.text("result"), "Who will win?");
        QCOMPARE(window.rowCount("turns"), 2);
        window.click("jumpToEnd");
        QCOMPARE(window.text("result"), "Kid A wins!");
        window.click("restart");
        QCOMPARE(window.rowCount("turns"), 0);
    }

    void typingMarksMistakesAndSaveWritesTheRace()
    {
        Window window;
        window.type("board", ">--?");
        VERIFY_CONTAINS(window.text("boardMistake"), "Found “?”");
        VERIFY_CONTAINS(window.text("status"), "21 squares");
        window.type("board", ">--x$");
        QCOMPARE(window.text("boardMistake"), "");

        window.click("rollsAEdit");
        window.type("rollsA", "1 7");
        VERIFY_CONTAINS(window.text("rollsAMistake"), "Found “7”");
        window.enter("rollsA", "1 1");
        QCOMPARE(window.text("result"), "Kid B will win");
        window.press(QKeySequence::Save);
        QCOMPARE(window.saveInDialog("mine.race"), "board: >--X$\nkid-A: [1,1]\nkid-B: [4,5,3,5,5,5]\n");
    }

    void aTypedBoardGetsMoreDiceUnlessThoseWereTypedToo()
    {
        Window window;
        window.type("board", ">" + QString(40, u'-') + "$");
        VERIFY_CONTAINS(window.currentPage()->clipboardText(), "kid-A: [3,6,6,5,2,1,");
        VERIFY_CONTAINS(window.text("addedDice"), "Dice were added");
        window.type("board", ">######$");
        QCOMPARE(window.text("addedDice"), "");
        window.type("board", ">--$");
        VERIFY_CONTAINS(window.currentPage()->clipboardText(), "kid-A: [3,6,6,5,2,1]");
        window.click("rollsAEdit");
        window.enter("rollsA", "1 2");
        window.type("board", ">" + QString(50, u'-') + "$");
        VERIFY_CONTAINS(window.currentPage()->clipboardText(), "kid-A: [1,2]\n");
    }

    void kidsJoinAndLeaveARaceThatIsWatched()
    {
        Window window;
        const QString before = window.currentPage()->clipboardText();
        window.click("addKid");
        window.click("rollsCEdit");
        window.enter("rollsC", "6 6 5 3");
        QCOMPARE(window.text("result"), "Kid C will win");
        window.click("removeKid");
        QCOMPARE(window.currentPage()->clipboardText(), before);
        QVERIFY(!window.find("diceC")->isVisible());
    }

    void theLegendIsAHoverOrAKeyAway()
    {
        Window window;
        const auto* track = window.find<TrackView>("track");
        const QPoint bed = track->track().centre({9}).toPoint();
        QHelpEvent hover(QEvent::ToolTip, bed, track->viewport()->mapToGlobal(bed));
        QCoreApplication::sendEvent(track->viewport(), &hover);
        QCOMPARE(QToolTip::text(), "Bed: sleep through your next turn.");
        window.press(Qt::Key_L);
        QTRY_VERIFY(window.find("legendCard")->isVisible());
        QTRY_COMPARE(window.clippedText(), "");
        window.press(Qt::Key_L);
        QVERIFY(!window.findChild<QWidget*>("legendCard"));
    }

    void aFullScreenHoldsTheBoardAndTheDieAndKeepsItsKeys()
    {
        Window window(Window::still, loadedDice({2}));
        window.clickTab("raceMode", 2);
        window.press(Qt::Key_F11);
        QTRY_VERIFY(!window.find("raceMode")->isVisible());
        QVERIFY(!window.find("pages")->isVisible() && !window.statusBar()->isVisible());
        window.press(Qt::Key_Space);
        window.press(Qt::Key_3);
        VERIFY_CONTAINS(window.text("consequence"), "Kid B rolls a 3");
        window.press(Qt::Key_Escape);
        QTRY_VERIFY(window.find("raceMode")->isVisible() && window.find("pages")->isVisible());
    }

    void theBoardToTenIsOneStraightLine()
    {
        Window window;
        window.chooseFromMenu("Count to ten");
        const TrackLayout& track = window.find<TrackView>("track")->track();
        QCOMPARE(track.squares(), 11);
        for (int number = 1; number <= 10; ++number)
            QCOMPARE(track.centre({number}).y(), track.centre({0}).y());
    }

    void savingSaysWhatItLeavesOut()
    {
        Window window;
        window.type("board", ">--");
        window.press(QKeySequence::Save);
        QVERIFY(window.saveInDialog("mine.race").startsWith("board: >---#"));
        VERIFY_CONTAINS(window.text("notice"), "has a mistake");
    }

    void newDiceCanBeUndone()
    {
        Window window;
        window.find("board")->setFocus();
        const QString before = window.currentPage()->clipboardText();
        window.click("newDice");
        QVERIFY(window.currentPage()->clipboardText() != before);
        QCOMPARE(window.text("play"), "Pause");
        window.press(QKeySequence::Undo);
        QCOMPARE(window.currentPage()->clipboardText(), before);
    }

    void inTheSmallestWindowEveryTurnIsToldWhole()
    {
        Window window;
        window.resize(window.minimumSizeHint());
        while (window.find("stepForward")->isEnabled()) {
            window.click("stepForward");
            QTRY_COMPARE(window.clippedText(), "");
        }
    }

    void aLongBoardScrollsAfterTheKid()
    {
        Window window;
        window.paste(">" + QString(9'998, u'-') + "$");
        window.click("jumpToEnd");
        const auto* track = window.find<TrackView>("track");
        QVERIFY(track->track().side() >= TrackLayout::smallestSide);
        QVERIFY(track->visibleArea().contains(track->track().centre({9'999}).toPoint()));
        VERIFY_CONTAINS(window.find("overview")->accessibleDescription(), "is on square 9999.");
        QTest::mouseClick(window.find("overview"), Qt::LeftButton, {}, {1, 5});
        QCOMPARE(track->visibleArea().top(), 0);
    }

    void everySquareFitsAcrossAnyPage()
    {
        for (const QSizeF page : {QSizeF(320, 180), QSizeF(700, 420), QSizeF(1500, 860)}) {
            for (const int squares : {2, 3, 21, 59, 100, 1000}) {
                const TrackLayout layout(squares, page);
                for (int number = 0; number < squares; ++number) {
                    QVERIFY(
                        QRectF(0, 0, page.width(), layout.size().height()).contains(layout.rect({number})));
                    QVERIFY(layout.squareAt(layout.centre({number})) == Square{number});
                }
            }
        }
    }
};

QTEST_MAIN(RacePageTest)
#include "RacePageTest.moc"
