#include "tests/support/Window.h"
#include "views/race/TrackView.h"

#include <QSlider>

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
        connect(track, &TrackView::settled, this, [&] { wasCelebrated = track->isCelebrating(); });
        QTRY_COMPARE_WITH_TIMEOUT(window.text("result"), "Kid A wins!", 30'000);
        QVERIFY(wasCelebrated);
        QCOMPARE(window.text("sentence"), "Kid A rolls a 2 and reaches the finish!");
        QCOMPARE(window.text("play"), "Play");
    }

    void aTurnIsRolledHoppedSlidAndWhirled()
    {
        const Board board(std::array{Kind::ToStart, Kind::BackOne});
        const Choreography turn(Race({board, {{{{Die(2)}, {}}}}}).turn(0));
        QStringList seen;
        for (int percent = 0; percent <= 100; ++percent) {
            const auto moment = turn.momentAt(percent / 100.0);
            seen << QStringList{"roll", "hop", "slide", "whirl"}[static_cast<int>(moment.gait)] +
                        QString::number(moment.to.number);
        }
        seen.removeDuplicates();
        QCOMPARE(seen.join(u' '), "roll0 hop1 hop2 slide1 whirl0");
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
        QVERIFY(track->pose(Kid::A).nap);

        auto* slider = window.find<QSlider>("scrub");
        QCOMPARE(slider->value(), 7);
        QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() - 2, slider->height() / 2});
        VERIFY_CONTAINS(window.text("status"), "turn 13 of 13");
    }

    void theResultCanBeASurprise()
    {
        Window window;
        window.clickRow("turns", 1);
        window.click("hideResult");
        QCOMPARE(window.text("result"), "Who will win?");
        QCOMPARE(window.rowCount("turns"), 2);
        window.click("jumpToEnd");
        QCOMPARE(window.text("result"), "Kid A wins!");
    }

    void typingMarksMistakesAndSaveWritesTheRace()
    {
        Window window;
        window.type("board", ">--?");
        VERIFY_CONTAINS(window.text("boardMistake"), "Found “?”");
        QCOMPARE(window.rowCount("turns"), 13);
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
        QVERIFY(track->visibleArea().contains(track->track().centre({9'999})));
    }

    void everySquareFitsAcrossAnyPage()
    {
        for (const QSizeF page : {QSizeF(320, 180), QSizeF(700, 420), QSizeF(1500, 860)}) {
            for (const int squares : {2, 3, 21, 59, 100, 1000}) {
                const TrackLayout layout(squares, page);
                for (int number = 0; number < squares; ++number) {
                    QVERIFY(QRectF(0, 0, page.width(), layout.height()).contains(layout.rect({number})));
                    QVERIFY(layout.squareAt(layout.centre({number})) == Square{number});
                }
            }
        }
    }
};

QTEST_MAIN(RacePageTest)
#include "RacePageTest.moc"
