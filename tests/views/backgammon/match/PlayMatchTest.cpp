#include "tests/support/BoardHand.h"
#include "tests/support/HandClock.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

void beginMatch(Window& window, const QString& length)
{
    window.clickTab("backgammonMode", 1);
    window.click("newMatch");
    window.choose("newOpponent", "Another person");
    window.type("whiteName", "North");
    window.choose("matchLength", length);
    window.click("startMatch");
}

void playGame(Window& window, const BoardHand& hand)
{
    for (int clicks = 0; !QStringList{"Next game", "Review it"}.contains(window.text("proceed")); ++clicks) {
        QVERIFY(clicks < 5000);
        hand.playSomething();
    }
}

} // namespace

class PlayMatchTest : public QObject {
    Q_OBJECT

private slots:
    void twoPeoplePlayAWholeMatch()
    {
        Window window;
        const BoardHand hand(window);
        beginMatch(window, "Match to 4");
        for (int games = 1;; ++games) {
            QVERIFY(games < 8);
            playGame(window, hand);
            if (window.text("verdict").contains("and the match"))
                break;
            window.click("proceed");
        }
        const QString score = window.text("whiteScore") + window.text("redScore");
        QVERIFY(std::max(window.text("whiteScore").toInt(), window.text("redScore").toInt()) >= 4);
        window.click("save");
        window.paste(window.saveInDialog("match.mat"));
        QCOMPARE(window.text("notice"), "");
        window.click("present");
        QCOMPARE(window.text("whiteScore") + window.text("redScore"), score);
    }

    void quickPlayAndUndoThatNeverRollsAgain()
    {
        Window window(Window::still, loadedDice({2, 2, 3, 1, 6, 5, 4, 4}));
        const BoardHand hand(window);
        beginMatch(window, "For money");
        hand.click(8);
        VERIFY_CONTAINS(window.text("verdict"), "No stone can move yet");
        hand.clickDice();
        VERIFY_CONTAINS(window.text("verdict"), "Both rolled a 2");
        hand.clickDice();
        VERIFY_CONTAINS(window.text("verdict"), "North rolled the higher die");
        hand.doubleClick(8);
        hand.clickDice();
        VERIFY_CONTAINS(window.text("verdict"), "The turn is not over");
        hand.click(6, Qt::RightButton);
        QCOMPARE(hand.stones(5), 2);
        hand.clickDice();
        hand.clickDice();
        QCOMPARE(window.rowText("events", 1), "31: 8/5 6/5");

        for (int step = 0; step < 3; ++step)
            window.click("undo");
        QCOMPARE(hand.stones(5), 1);
        window.enter("matchMove", "24/23");
        window.click("proceed");
        window.click("proceed");
        QCOMPARE(window.rowText("events", 1), "31: 24/23 8/5");
        QVERIFY(hand.scene().turn.roll() == Roll(Die(6), Die(5)));
    }

    void realDiceTheCubeAndAResignation()
    {
        Window window;
        const BoardHand hand(window);
        beginMatch(window, "Match to 5");
        window.chooseFromMenu("Type In Real Dice");
        window.enter("realRoll", "56");
        window.enter("matchMove", "24/13");
        hand.clickDice();
        hand.clickCube();
        VERIFY_CONTAINS(window.text("verdict"), "North doubles to 2");
        window.click("proceed");
        hand.clickCube();
        VERIFY_CONTAINS(window.text("verdict"), "Red owns the cube");
        window.chooseFromMenu("Resign a single game");
        window.click("alternative");
        window.chooseFromMenu("Resign a gammon");
        window.click("proceed");
        QCOMPARE(window.text("redScore"), "4");
        window.click("proceed");
        QCOMPARE(window.text("terms"), "Match to 5 · Crawford game");
    }

    void aRollWithoutAMoveIsSaidThenPassed()
    {
        HandClock clock;
        Window window(clock.motion(), loadedDice({6, 6}));
        const BoardHand hand(window);
        window.paste("1 point match\nGame 1\nA : 0   B : 0\n1) 65: 24/18 13/8   61: 13/7* 8/7\n");
        hand.clickDice();
        clock.advance(std::chrono::seconds(2));
        QVERIFY(window.text("verdict").startsWith("A cannot move with 6-6"));
        clock.advance(std::chrono::seconds(1));
        QVERIFY(window.text("verdict").startsWith("B to roll"));
    }

    void reviewsAMatchAndTriesAnotherPlay()
    {
        Window window;
        const BoardHand hand(window);
        window.chooseFromMenu("A short match");
        QTRY_VERIFY(
            window.text("verdict").contains("Game 2, line 15: Red rolls 3-3. 24/21(2) 13/10 is not valid"));
        window.click("earlier");
        VERIFY_CONTAINS(window.text("verdict"), "White rolls 6-5 and plays 24/13.");
        window.click("tryHere");
        hand.move(13, 8);
        QCOMPARE(hand.stones(8), 4);
        window.click("backToMatch");
        QCOMPARE(hand.stones(8), 3);
        window.clickRow("events", 1);
        QVERIFY(hand.position() == Position::start());
        window.click("nextProblem");
        VERIFY_CONTAINS(window.text("verdict"), "all four 3s can be played");
    }

    void whatWasToldOfAMatchGoesWithIt()
    {
        Window window;
        const BoardHand hand(window);
        for (const bool undoes : {false, true}) {
            window.chooseFromMenu("A short match");
            QTRY_VERIFY(window.text("notice").contains("It has one problem"));
            window.click("earlier");
            VERIFY_CONTAINS(window.text("notice"), "It has one problem");
            if (undoes)
                window.click("undo");
            else
                beginMatch(window, "Match to 7");
            QCOMPARE(window.text("notice"), "");
        }
    }

    void aNewMatchIsNotSavedOverTheLast()
    {
        Window window;
        const BoardHand hand(window);
        beginMatch(window, "Match to 7");
        window.click("save");
        const QByteArray first = window.saveInDialog("first.mat");
        beginMatch(window, "Match to 9");
        window.click("save");
        QVERIFY(window.saveInDialog("second.mat").contains("9 point match"));
        QCOMPARE(readFile(window.scratchPath("first.mat")), first);
    }

    void aDoubleClickOnDoubleDoesNotDropIt()
    {
        Window window;
        window.paste("3 point match\nGame 1\nA : 0   B : 0\n1) 65: 24/13\n");
        const QWidget* button = window.find("alternative");
        QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                           button->mapTo(&window, button->rect().center()));
        VERIFY_CONTAINS(window.text("verdict"), "B doubles to 2");
    }

    void aGameThatCouldNotBeFollowedIsNotPlayedOn()
    {
        Window window;
        const BoardHand hand(window);
        window.paste("3 point match\nGame 1\nA : 0   B : 0\n1) 65: 23/12\n");
        window.click("present");
        hand.move(24, 13);
        VERIFY_CONTAINS(window.text("verdict"), "cannot be played on");
        QVERIFY(hand.position() == Position::start());
    }

    void aSavedMatchPlaysOnWhereItStopped()
    {
        Window window(Window::still, loadedDice({1, 4}));
        const BoardHand hand(window);
        beginMatch(window, "Match to 7");
        hand.clickDice();
        window.click("save");
        const QByteArray saved = window.saveInDialog("match.mat");
        beginMatch(window, "For money");
        window.paste(saved);
        QCOMPARE(window.text("terms"), "Match to 7");
        hand.drag(13, 8);
        hand.clickDice();
        VERIFY_CONTAINS(window.text("verdict"), "North to roll");
    }
};

QTEST_MAIN(PlayMatchTest)
#include "PlayMatchTest.moc"
