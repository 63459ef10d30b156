#include "model/race/formats/RaceFile.h"
#include "tests/support/Window.h"
#include "views/race/board/TrackView.h"

#include <QMenu>

using namespace parlour;
using namespace parlour::race;
using namespace parlour::test;

namespace {

const Motion brisk{false, 0.01};

void playOn(Window& window, const QString& board)
{
    window.paste(board + "\n1\n1");
    window.clickTab("raceMode", 2);
}

void clickSquare(const Window& window, int number)
{
    const auto* track = window.find<TrackView>("track");
    QTest::mouseClick(track->viewport(), Qt::LeftButton, {}, track->track().centre({number}).toPoint());
}

QString rollsIn(const Window& window)
{
    return window.currentPage()->clipboardText().section(u'\n', 1).simplified();
}

} // namespace

class LivePanelTest : public QObject {
    Q_OBJECT

private slots:
    void aLiveGameIsSavedAndReplayed()
    {
        Window window(brisk, loadedDice({2, 3, 6}));
        playOn(window, ">-X----$");
        window.click("editKids");
        window.type("nameA", "Sun");
        QCOMPARE(window.text("sentence"), "Sun’s turn");
        window.click("bigDie");
        VERIFY_CONTAINS(window.text("consequence"), "Sun rolls a 2 and hops to square 2.");
        window.click("realDice");
        window.click("face1");
        QTRY_VERIFY(window.text("consequence").startsWith("Sun sits out this turn."));
        QCOMPARE(window.text("sentence"), "Kid B’s turn");

        window.click("bigDie");
        window.click("undo");
        window.click("autoB");
        QTRY_VERIFY(window.text("consequence").startsWith("Kid B rolls a 3 and hops to square 4."));
        window.press(Qt::Key_Space);
        QCOMPARE(window.text("sentence"), "Sun wins! ★");

        window.click("save");
        const QString saved = window.saveInDialog("live.race");
        QCOMPARE(saved, "board: >-X----$\nkid-A: [2,6]\nkid-B: [1,3]\n");
        window.click("replay");
        QTRY_COMPARE(window.text("result"), "Sun wins!");
    }

    void fourKidsPlayForStarsAndTakeTurnsToStart()
    {
        Window window(brisk, loadedDice({1, 2, 3, 4, 4, 5}));
        playOn(window, ">+*#-----$");
        window.click("addKid");
        window.click("addKid");
        QVERIFY(!window.find("addKid")->isEnabled());
        QTRY_COMPARE(window.find("chances")->accessibleName().count(u'%'), 4);

        QStringList calls;
        while (window.text("bigDie") != "Play again") {
            calls << window.text("sentence");
            window.click("bigDie");
        }
        QCOMPARE(calls.join(", "),
                 "Kid A’s turn, Kid B’s turn, Kid B rolls again, Kid C’s turn, Kid D’s turn, Kid A’s turn");
        QCOMPARE(window.text("sentence"), "Kid A wins! ★");
        QCOMPARE(window.text("starsA") + window.text("starsB"), "★");
        QCOMPARE(window.text("doingD"), "on square 4");
        window.click("turnsSoFar");
        QCOMPARE(window.rowText("turns", 0), "1 | A | 1 → square 1, sprung to 4");

        window.click("bigDie");
        QCOMPARE(window.text("sentence"), "Kid B’s turn");
        while (window.text("bigDie") != "Play again")
            window.press(Qt::Key_Space);
        QCOMPARE(window.text("starsA") + window.text("starsB"), "★★");
        // The file of a game that B began has the same winner.
        QCOMPARE(Race(RaceFile::read(window.currentPage()->clipboardText())->value).winner(), Kid::B);

        window.click("editKids");
        window.click("clearStars");
        window.click("editKids");
        QCOMPARE(window.text("starsA") + window.text("starsB"), "");
    }

    void aChildCountsAndIsGentlyPutRight()
    {
        Window window(brisk, loadedDice({3, 2}));
        playOn(window, ">--<-----$");
        window.click("countByHand");
        window.click("bigDie");
        QCOMPARE(window.text("sentence"), "Kid A rolls a 3");
        clickSquare(window, 3);
        QCOMPARE(window.text("consequence"), "One square at a time. After 0 comes 1.");
        const auto* track = window.find<TrackView>("track");
        QTest::mousePress(track->viewport(), Qt::LeftButton, {}, track->track().centre({0}).toPoint());
        for (const int number : {1, 1, 2})
            QTest::mouseMove(track->viewport(), track->track().centre({number}).toPoint());
        QTest::mouseRelease(track->viewport(), Qt::LeftButton);
        QCOMPARE(window.text("consequence"), "One, two…");
        window.click("bigDie");
        VERIFY_CONTAINS(window.text("consequence"), "Not yet. The die shows 3, and you have counted 2.");
        clickSquare(window, 3);
        clickSquare(window, 4);
        VERIFY_CONTAINS(window.text("consequence"), "You have counted to 3 already");
        QCOMPARE(track->track().squareAt(track->pose(Kid::A).footing), Square{3});
        window.click("bigDie");
        VERIFY_CONTAINS(window.text("consequence"),
                        "Kid A rolls a 3, hops to square 3 and slides back to 2.");

        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            window.press(key);
        QCOMPARE(window.text("doingB"), "on square 2");
    }

    void aDoubleClickIsOneRoll()
    {
        Window window(Window::still, loadedDice({2}));
        playOn(window, ">--------$");
        window.click("realDice");
        for (const char* name : {"bigDie", "face5"}) {
            const QWidget* die = window.find(name);
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                               die->mapTo(&window, die->rect().center()));
        }
        QCOMPARE(rollsIn(window), "kid-A: [2] kid-B: [5]");
    }

    void spaceRollsWhereverTheFocusIsAndEnterPresses()
    {
        Window window(Window::still, loadedDice({1}));
        playOn(window, ">--------$");
        for (const char* name : {"raceMode", "addKid", "countByHand", "examples", "bigDie"}) {
            window.find(name)->setFocus();
            window.press(Qt::Key_Space);
        }
        QCOMPARE(rollsIn(window), "kid-A: [1,1,1] kid-B: [1,1]");

        window.find("editKids")->setFocus();
        window.press(Qt::Key_Return);
        window.type("nameA", "Sun");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_2})
            window.press(key);
        QCOMPARE(window.text("nameA"), "Sun 2");
        QCOMPARE(rollsIn(window), "kid-A: [1,1,1] kid-B: [1,1]");
    }

    void realRollsCountEvenInMidHop()
    {
        Window window(Motion{});
        window.clickTab("raceMode", 2);
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_1, Qt::Key_2})
            window.press(key);
        QCOMPARE(rollsIn(window), "kid-A: [6,2] kid-B: [1]");
    }

    void kidsNeverShareAColour()
    {
        Window window;
        window.clickTab("raceMode", 2);
        window.find<QPushButton>("colourA")->menu()->actions().at(1)->trigger();
        QCOMPARE(window.find("colourB")->accessibleName(), "Kid B’s colour: Blue");
    }

    void aRaceOfFourBringsFourToPlayAndNoBoardSendsAnyAway()
    {
        Window window;
        window.chooseFromMenu("A party of four");
        window.clickTab("raceMode", 2);
        QCOMPARE(window.text("doingD"), "at the start");
        window.click("removeKid");
        window.chooseFromMenu("Count to ten");
        QCOMPARE(window.text("doingC") + window.text("doingD"), "at the start");
    }
};

QTEST_MAIN(LivePanelTest)
#include "LivePanelTest.moc"
