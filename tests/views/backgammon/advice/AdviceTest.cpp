#include "model/backgammon/Advice.h"

#include "tests/support/BoardHand.h"
#include "tests/support/HandClock.h"
#include "views/common/Card.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

bool tutorsAreDone(const Window& window)
{
    return waitUntil([&] { return std::ranges::none_of(window.findChildren<Tutor*>(), &Tutor::isThinking); });
}

} // namespace

/// Hints and the tutor.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void aHintListsPlaysBesideTheBoardAndPreviewsThem()
    {
        Window window;
        const BoardHand hand(window);
        window.choose("dice", "3-1");
        hand.move(13, 10);
        window.click("hint");
        QVERIFY(waitUntil([&] { return window.rowCount("hints") == 6; }));
        VERIFY_CONTAINS(window.rowText("hints", 0), "8/5 6/5 | 5");
        VERIFY_CONTAINS(window.text("verdict"), "8/5 6/5 is the best play of 3-1. It makes point 5");
        QCOMPARE(hand.position(), Position::start());
        const auto best = hand.scene().arrows;
        QCOMPARE(best.size(), 1U);

        window.press(Qt::Key_Down);
        VERIFY_CONTAINS(window.text("verdict"), "Make point 5: 8/5 6/5");
        QVERIFY(hand.scene().arrows == best && !hand.scene().rival.empty());
        QCOMPARE(numbers(hand.scene().marked), QList{5});
        window.clickRow("hints", 0);
        window.press(Qt::Key_Return);
        QCOMPARE(hand.stones(5), 2);
        QCOMPARE(hand.stones(10), 0);

        window.choose("dice", "3-2");
        QVERIFY(!window.find("hints")->isVisible());
        QVERIFY(window.find("attempts")->isVisible());
        QVERIFY(hand.view().hasFocus());
    }

    void lookDeeperGoesOnUntilItIsClear()
    {
        Window window;
        window.paste("XGID=--AA-AA-AA-------aaaaa-a--:0:0:1:32:0:0:0:0:10");
        window.click("hint");
        QVERIFY(waitUntil([&] { return window.rowCount("hints") == 6; }));
        QVERIFY(window.text("grounds").startsWith("Looked two rolls ahead."));
        window.click("lookDeeper");
        QVERIFY(window.find("deeperProgress")->isVisible());
        QVERIFY(waitUntil([&] { return !window.find("lookDeeper")->isEnabled(); }));
        QVERIFY(!window.find("deeperProgress")->isVisible());
        VERIFY_CONTAINS(window.text("grounds"), "times, with a margin of 0.0");
        QVERIFY(!window.rowText("hints", 1).contains(u'≈'));
        VERIFY_CONTAINS(window.text("verdict"),
                        window.rowText("hints", 0).section(" | ", 0, 0) + " is the best");
    }

    void lookDeeperCanBeCancelledAndEndsWithTheHint()
    {
        Window window;
        window.paste("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10");
        window.click("hint");
        window.click("askCube");
        QVERIFY(waitUntil([&] { return !window.text("grounds").isEmpty(); }));
        window.press(QKeySequence("Ctrl+Shift+H"));
        QCOMPARE(window.text("lookDeeper"), "Cancel");
        QVERIFY(waitUntil([&] { return window.text("grounds").contains("three rolls"); }));
        window.click("lookDeeper");
        QCOMPARE(window.text("lookDeeper"), "Look deeper");
        VERIFY_CONTAINS(window.text("advice"), "White should not double");

        window.click("lookDeeper");
        window.choose("dice", "3-1");
        QVERIFY(std::ranges::none_of(window.findChildren<HintModel*>(), &HintModel::isLookingDeeper));
    }

    void aHintWithNoRollIsAboutTheCube_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("advice");
        QTest::newRow("start") << "-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
                               << "White should not double";
        QTest::newRow("last roll") << "--A--A------------------a-:0:0:1:00:0:0:0:0:10"
                                   << "White should double, and Red should take. White wins 52.8% of games.";
        QTest::newRow("doubled") << "-F----------------------f-:0:0:1:D:0:0:0:0:10"
                                 << "Red should drop. White wins 78.8% of games.";
        QTest::newRow("not owned") << "--A--A------------------a-:1:-1:1:00:0:0:0:0:10"
                                   << "White cannot double. Red owns the cube";
        QTest::newRow("over") << "------------------------a-:0:0:1:00:0:0:0:0:10" << "This game is over";
    }

    void aHintWithNoRollIsAboutTheCube()
    {
        QFETCH(QString, id);
        QFETCH(QString, advice);
        Window window;
        window.paste("XGID=" + id);
        window.press(QKeySequence("Ctrl+H"));
        if (window.find("askCube")->isVisible())
            window.click("askCube");
        QVERIFY(waitUntil([&] { return !window.text("advice").startsWith("Thinking"); }));
        VERIFY_CONTAINS(window.text("advice"), advice);
    }

    void aMarkNamesWhatIsOnTheBoardAndNotTheScore()
    {
        Window window;
        const BoardHand hand(window);
        window.paste("XGID=ab---AEBB---bC--bb-bbb-B--:0:0:-1:D:4:3:0:7:10");
        window.press(QKeySequence("Ctrl+H"));
        QVERIFY(waitUntil([&] { return window.text("verdict").contains("Drop at this score"); }));
        QCOMPARE(numbers(hand.scene().marked), QList({20}));
        QCOMPARE(hand.scene().label, "threats");
    }

    void withAnyDieAHintSaysWhichStonesCanMove()
    {
        Window window;
        const BoardHand hand(window);
        window.click("hint");
        VERIFY_CONTAINS(window.text("advice"), "White can move from 24, 13, 8 and 6.");
        QCOMPARE(numbers(hand.scene().marked), QList({24, 13, 8, 6}));
        hand.move(13, 9);
        QVERIFY(hand.scene().marked.empty());
        QCOMPARE(window.text("advice"), "");
    }

    void aKeptPositionJudgesOneMoveAfterAnother()
    {
        Window window;
        const BoardHand hand(window);
        window.chooseFromMenu("Keep the position");
        for (const int to : {9, 8}) {
            hand.move(13, to);
            VERIFY_CONTAINS(window.text("verdict"), QString("13/%1 is valid").arg(to));
            QCOMPARE(hand.position(), Position::start());
            QCOMPARE(hand.scene().arrows.at(0).at(0).to, Point(to));
        }
        window.choose("dice", "3-1");
        hand.move(13, 10);
        QCOMPARE(hand.stones(10), 1);
        hand.move(10, 9);
        QCOMPARE(hand.position(), Position::start());
        QVERIFY(tutorsAreDone(window));
        VERIFY_CONTAINS(window.text("remark"), "Make point 5");
    }

    void anIdThatIsCopiedInMidTurnIsThatOfTheDecision()
    {
        const QString id = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
        Window window;
        window.paste(id);
        for (const char* step : {"13/10", "10/9"}) {
            window.enter("typedMove", step);
            window.chooseFromMenu("Copy XGID");
            QCOMPARE(QGuiApplication::clipboard()->text(), id);
        }
    }

    void theTutorSpeaksOfTheCube_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("remark");
        QTest::addColumn<QString>("mended");
        QTest::newRow("a missed double")
            << "--AA----------------aa----:0:0:1:00" << "proceed" << "Double on your lead" << "doubles to 2";
        QTest::newRow("a double") << "-b----E-C---eE---c-e----B-:0:0:1:00" << "alternative" << "No double"
                                  << "White to play";
        QTest::newRow("a take") << "-F----------------------f-:0:0:-1:D" << "proceed"
                                << "Drop: count rolls" << "White dropped";
        QTest::newRow("a drop") << "-b----E-C---eE---c-e----B-:0:0:-1:D" << "alternative"
                                << "Take: " << "Red to roll";
    }

    void theTutorSpeaksOfTheCube()
    {
        QFETCH(QString, id);
        QFETCH(QString, button);
        QFETCH(QString, remark);
        QFETCH(QString, mended);
        HandClock clock;
        Window window(clock.motion(), loadedDice({2, 1}));
        window.paste("XGID=" + id + ":0:0:0:0:10");
        window.chooseFromMenu("Play it out");
        window.click(button);
        QVERIFY(tutorsAreDone(window));
        VERIFY_CONTAINS(window.text("remark"), remark);
        QVERIFY(window.find("cubeTable")->isVisible());
        window.click("playBetter");
        VERIFY_CONTAINS(window.text("verdict"), mended);
        QVERIFY(tutorsAreDone(window));
        QCOMPARE(window.text("remark"), "");
    }

    void theTutorSpeaksLessAgainstAWeakOpponent()
    {
        Window window(Window::still, loadedDice({5, 3}));
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 1);
        hand.clickDice();
        // It costs about 0.1.
        window.enter("matchMove", "13/5");
        for (const auto& [entry, speaks] :
             {std::pair("Computer: expert", true), {"Computer: beginner", false}, {"Blunders Only", true}}) {
            window.chooseFromMenu(entry);
            QVERIFY(tutorsAreDone(window));
            QVERIFY2(window.text("remark").isEmpty() != speaks, entry);
        }
    }

    void aRemarkOutlastsTheComputersTurn()
    {
        Window window({false, 0}, loadedDice({3, 1, 4, 2}));
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 1);
        hand.clickDice();
        window.enter("matchMove", "6/2");
        hand.clickDice();
        QVERIFY(waitUntil([&] { return window.text("verdict").startsWith("White to roll"); }));
        QVERIFY(tutorsAreDone(window));
        VERIFY_CONTAINS(window.text("remark"), "8/5 6/5");
        window.click("playBetter");
        VERIFY_CONTAINS(window.text("verdict"), "White has played 8/5 6/5");
    }

    void theTutorOffersTheBetterPlay()
    {
        Window window(Window::still, loadedDice({3, 1}));
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 1);
        window.choose("opponent", "Another person");
        hand.clickDice();
        window.enter("matchMove", "13/9");
        QVERIFY(tutorsAreDone(window));
        VERIFY_CONTAINS(window.text("verdict"), "White has played 13/9");
        QCOMPARE(window.find<MessageCard>("verdict")->message().tone, Tone::Plain);
        VERIFY_CONTAINS(window.text("remark"),
                        "Make point 5: 8/5 6/5. It stands in front of Red’s back stones");
        VERIFY_CONTAINS(window.text("remark"), "You played 13/9. Grade: blunder, at a cost of 0.");

        window.click("showBetter");
        QCOMPARE(hand.position(), Position::start());
        QCOMPARE(hand.scene().arrows.size(), 1U);
        hand.clickDice();
        QCOMPARE(hand.stones(9), 1);
        QCOMPARE(window.text("proceed"), "End turn");
        window.click("playBetter");
        QCOMPARE(hand.stones(5), 2);
        QVERIFY(tutorsAreDone(window));
        QCOMPARE(window.text("remark"), "");

        window.click("undo");
        QVERIFY(tutorsAreDone(window));
        window.click("silenceTutor");
        QVERIFY(tutorsAreDone(window));
        QCOMPARE(window.text("remark"), "");
        window.chooseFromMenu("Tutor");
        QVERIFY(tutorsAreDone(window));
        QVERIFY(!window.text("remark").isEmpty());
        hand.clickDice();
        QCOMPARE(window.text("remark"), "");
    }
};

QTEST_MAIN(AdviceTest)
#include "AdviceTest.moc"
