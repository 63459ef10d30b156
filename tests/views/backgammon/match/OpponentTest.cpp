#include "model/backgammon/MatchPace.h"
#include "tests/support/BoardHand.h"
#include "tests/support/HandClock.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

const Motion hurried{false, 0};

void playAgainst(Window& window, const QString& level)
{
    window.clickTab("backgammonMode", 1);
    window.choose("opponent", level);
}

// Nobody can double in it.
void playOnePointAgainst(Window& window, const QString& level)
{
    window.clickTab("backgammonMode", 1);
    window.click("newMatch");
    window.choose("newOpponent", level);
    window.choose("matchLength", "Match to 1");
    window.click("startMatch");
}

/// Whether the computer has made up its mind, so that only time keeps it from acting.
bool hasDecided(const Window& window)
{
    return waitUntil([&] { return !window.findChild<MatchPace*>()->isThinking(); });
}

bool says(const Window& window, const QString& words)
{
    return waitUntil([&] { return window.text("verdict").contains(words); });
}

} // namespace

class OpponentTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameIsPlayedAndItsRecordIsLegal()
    {
        Window window(hurried);
        const BoardHand hand(window);
        playOnePointAgainst(window, "beginner");
        const auto& match = *window.findChild<MatchModel*>();
        for (int clicks = 0; !match.game().victory; ++clicks) {
            QVERIFY(clicks < 2000);
            if (match.game().resignation)
                window.click("proceed");
            else
                hand.playSomething();
            QVERIFY(waitUntil([&] { return match.awaiting() != Awaiting::Computer; }));
        }
        window.click("save");
        window.paste(window.saveInDialog("match.mat"));
        QCOMPARE(window.text("notice"), "");
        QVERIFY(window.rowCount("events") > 20);
        QVERIFY(match.seats() == Seats());
    }

    void itMovesOneStoneAtATimeAndIsUndoneWithTheTurnBefore()
    {
        Window window(hurried, loadedDice({3, 1, 4, 2}));
        const BoardHand hand(window);
        playAgainst(window, "expert");
        hand.clickDice();
        window.enter("matchMove", "8/5 6/5");
        const Position played = hand.position();
        QStringList steps;
        const auto* match = window.findChild<MatchModel*>();
        connect(match, &BoardModel::moved, &window, [&](const Transition& transition) {
            if (!transition.steps.empty())
                steps << QString("%1 from %2")
                             .arg(transition.steps.size())
                             .arg(transition.steps.front().from.number());
        });
        hand.clickDice();
        QVERIFY(says(window, "White to roll. Red rolls 4-2 and plays 8/4 6/4."));
        QCOMPARE(steps, QStringList({"1 from 8", "1 from 6"}));

        window.click("undo");
        QCOMPARE(hand.position(), played);
        QCOMPARE(window.text("proceed"), "End turn");
        window.click("redo");
        VERIFY_CONTAINS(window.text("verdict"), "Red rolls 4-2");
        match->disconnect(&window);
    }

    void itsTurnCannotBeTakenOverAndEndsWithAnUndoOrANewMatch()
    {
        HandClock clock;
        Window window(clock.motion(), loadedDice({1, 3}));
        const BoardHand hand(window);
        playAgainst(window, "casual");
        hand.clickDice();
        hand.move(13, 10);
        hand.clickDice();
        hand.clickCube();
        VERIFY_CONTAINS(window.text("verdict"), "It is the computer's turn");
        QCOMPARE(hand.position(), Position::start());
        QVERIFY(hasDecided(window));
        QVERIFY(clock.untilNext());
        window.click("undo");
        QVERIFY(hasDecided(window));
        QVERIFY(!clock.untilNext());
        VERIFY_CONTAINS(window.text("verdict"), "Roll to see who starts");

        hand.clickDice();
        QVERIFY(hasDecided(window));
        QVERIFY(clock.untilNext());
        window.click("newMatch");
        window.click("startMatch");
        QVERIFY(hasDecided(window));
        QVERIFY(!clock.untilNext());
        QCOMPARE(hand.position(), Position::start());
        QCOMPARE(window.text("proceed"), "Roll");
    }

    void undoPassesOverTurnsThatAPersonPlayedForIt()
    {
        HandClock clock;
        Window window(clock.motion(), loadedDice({3, 1, 4, 2}));
        const BoardHand hand(window);
        playAgainst(window, "Another person");
        for (const char* play : {"8/5 6/5", "13/9 13/11"}) {
            hand.clickDice();
            window.enter("matchMove", play);
            hand.clickDice();
        }
        window.chooseFromMenu("Computer: casual");
        window.click("undo");
        VERIFY_CONTAINS(window.text("verdict"), "White has played 8/5 6/5");
        for (int change = 0; change < 4; ++change)
            window.click("redo");
        VERIFY_CONTAINS(window.text("verdict"), "White to roll");
        window.press(QKeySequence::Undo);
        VERIFY_CONTAINS(window.text("verdict"), "White has played 8/5 6/5");
    }

    void theDiceAreTheSameAgainstEveryLevel()
    {
        QSet<QString> rolls;
        for (const char* level : {"beginner", "expert"}) {
            Window window(hurried, fairDice(4));
            const BoardHand hand(window);
            playOnePointAgainst(window, level);
            const auto& match = *window.findChild<MatchModel*>();
            while (window.rowCount("events") < 5) {
                hand.playSomething();
                QVERIFY(waitUntil([&] { return match.awaiting() != Awaiting::Computer; }));
            }
            QString thrown;
            for (int row = 1; row < 5; ++row)
                thrown += window.rowText("events", row).first(3);
            rolls << thrown;
        }
        QCOMPARE(rolls.size(), 1);
    }

    void itTakesAnEarlyDoubleAndAResignation()
    {
        Window window(hurried, loadedDice({1, 3}));
        const BoardHand hand(window);
        playAgainst(window, "strong");
        hand.clickDice();
        QVERIFY(says(window, "White to roll"));
        hand.clickCube();
        QVERIFY(says(window, "Red has taken"));
        window.chooseFromMenu("Resign a single game");
        QVERIFY(says(window, "Red wins 2 points"));
    }

    void realDiceAreTypedForItToo()
    {
        Window window(hurried);
        const BoardHand hand(window);
        playAgainst(window, "strong");
        window.chooseFromMenu("Real Dice");
        window.enter("realRoll", "31");
        window.enter("matchMove", "8/5 6/5");
        hand.clickDice();
        QVERIFY(says(window, "Roll the dice for the computer"));
        window.enter("realRoll", "61");
        QVERIFY(says(window, "Red rolls 6-1 and plays 13/7 8/7"));
    }

    void itWaitsWhileItCannotBeSeenAndPlaysOnAfterARestart()
    {
        const QTemporaryDir folder;
        {
            HandClock clock;
            Window window(clock.motion(), loadedDice({1, 3}), folder.path());
            const BoardHand hand(window);
            playAgainst(window, "expert");
            window.chooseFromMenu("Tutor");
            window.click("proceed");
            QVERIFY(hasDecided(window));
            QVERIFY(clock.untilNext());
            window.chooseFromMenu("Rock Paper");
            clock.advance(std::chrono::minutes(1));
            QCOMPARE(hand.position(), Position::start());
        }
        Window window(hurried, fairDice(1), folder.path());
        window.clickTab("pages", 1);
        QVERIFY(says(window, "Red rolls 3-1 and plays 8/5 6/5"));
        QVERIFY(!window.findChild<QAction*>("tutor")->isChecked());
    }
};

QTEST_MAIN(OpponentTest)
#include "OpponentTest.moc"
