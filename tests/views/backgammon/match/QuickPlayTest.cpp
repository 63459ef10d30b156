#include "model/backgammon/MatchPace.h"
#include "model/backgammon/PageModel.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Shortcuts.h"
#include "tests/support/BoardHand.h"
#include "tests/support/Checks.h"
#include "tests/support/Stones.h"
#include "tests/support/Window.h"
#include "views/common/Card.h"

#include <QComboBox>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

const Motion hurried{false, 0};

/// Waits until nothing more happens by itself.
bool comesToRest(const Window& window)
{
    const auto& match = *window.findChild<MatchModel*>();
    return waitUntil([&] { return match.awaiting() != Awaiting::Computer && !match.chore(); });
}

void beginOnePoint(Window& window, const QString& colour)
{
    window.clickTab("backgammonMode", 1);
    window.click("newMatch");
    window.type("whiteName", "North");
    window.choose("newOpponent", "strong");
    window.choose("colour", colour);
    window.choose("matchLength", "Match to 1");
    window.click("startMatch");
}

QString written(const std::optional<Steps>& steps)
{
    return steps ? Notation::write(*steps) : "none";
}

} // namespace

/// The shortcuts against the computer, either colour, and playing a position out.
class QuickPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aClickMeansOneThing()
    {
        const auto turn = [](const Position& position, int one, int other) {
            return Turn(position, Side::White, Roll(Die(one), Die(other)));
        };
        QCOMPARE(usualStep(turn(Position::start(), 5, 2), Point(13)).value().to, Point(8));
        QCOMPARE(usualStep(turn(Position::start(), 5, 2), Point(24)).value().to, Point(22));
        QVERIFY(!usualStep(turn(Position::start(), 5, 5), Point(24)));
        QCOMPARE(written(stepsThatMake(turn(Position::start(), 3, 1), Point(5))), "8/5 6/5");
        QCOMPARE(written(stepsThatMake(turn(Position::start(), 2, 2), Point(4))), "6/4(2)");
        QCOMPARE(written(stepsThatMake(turn(Position::start(), 3, 1), Point(4))), "none");
        QCOMPARE(written(forcedPlay(turn(stonesOn({13}, {1}), 3, 1))), "13/9");
        QCOMPARE(written(forcedPlay(turn(Position::start(), 3, 1))), "none");
        QCOMPARE(written(plainBearOff(turn(stonesOn({6, 5, 2}, {1}), 5, 2))), "5/off 2/off");
        QCOMPARE(written(plainBearOff(turn(stonesOn({6, 5, 2}, {1}), 5, 3))), "none");
        QCOMPARE(written(plainBearOff(turn(stonesOn({6, 5, 2}, {24}), 5, 2))), "none");
    }

    void aTurnTakesThreeClicksAndOneUndoPassesTheRoll()
    {
        Window window(hurried, loadedDice({3, 1, 4, 2, 5, 2, 6, 1}));
        const BoardHand hand(window);
        beginOnePoint(window, "White");
        hand.clickDice();
        hand.click(5);
        QCOMPARE(hand.stones(5), 2);
        hand.clickDice();
        QVERIFY(comesToRest(window));
        VERIFY_CONTAINS(window.text("verdict"), "North to play 5-2. Red rolls 4-2 and plays 8/4 6/4.");

        hand.click(13);
        hand.click(13);
        hand.clickDice();
        QVERIFY(comesToRest(window));
        QCOMPARE(window.rowText("events", 3), "52: 13/11 13/8");
        window.click("undo");
        VERIFY_CONTAINS(window.text("verdict"), "North has played 13/11 13/8");

        window.click("undo");
        hand.drag(24, 22);
        QCOMPARE(hand.stones(22), 1);
    }

    void eachShortcutCanBeTurnedOffAndNoneHoldsInTryMoves()
    {
        Window window(hurried, loadedDice({3, 1, 4, 2}));
        const BoardHand hand(window);
        window.choose("dice", "3-1");
        hand.click(5);
        hand.click(13);
        QCOMPARE(hand.position(), Position::start());

        beginOnePoint(window, "White");
        for (const char* entry : {"Roll When", "Plays a Stone", "Makes an Empty Point"})
            window.chooseFromMenu(entry);
        hand.clickDice();
        hand.click(5);
        hand.click(13);
        QCOMPARE(hand.position(), Position::start());
        window.enter("matchMove", "8/5 6/5");
        hand.clickDice();
        QVERIFY(comesToRest(window));
        VERIFY_CONTAINS(window.text("verdict"), "North to roll");
    }

    void forcedPlaysAndPlainBearOffsMakeThemselves()
    {
        Window window(hurried, loadedDice({2, 1}));
        window.paste("XGID=-BB--------------e-ee-----:0:0:1:21:0:0:0:1:10");
        window.chooseFromMenu("Play it out");
        QVERIFY(comesToRest(window));
        VERIFY_CONTAINS(window.text("verdict"), "White to play 2-1");
        window.chooseFromMenu("Plain Bear-Offs");
        QVERIFY(comesToRest(window));
        QCOMPARE(window.rowText("events", 2), "21: 2/off 1/off");
    }

    void aClickOnAnOfferedCubeTakesIt()
    {
        Window window(hurried);
        const BoardHand hand(window);
        window.paste("XGID=-b----E-C---eE---c-e----B-:0:0:-1:D:0:0:0:0:10");
        window.chooseFromMenu("Play it out");
        hand.clickAt(hand.view().board().offeredCube(Side::Red).center());
        QCOMPARE(hand.scene().cube, (Cube{2, Side::White}));
    }

    void aPositionIsSetUpWithItsCubeAndScoreAndPlayedOut()
    {
        Window window(Window::still);
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 3);
        window.choose("onRoll", "Red");
        window.choose("cubeValue", "2");
        window.enter("setupLength", "7");
        window.enter("whitePoints", "3");
        window.click("playOut");
        QCOMPARE(window.text("terms") + window.text("whiteScore"), "Match to 73");
        QCOMPARE(hand.scene().cube, (Cube{2, Side::Red}));
        VERIFY_CONTAINS(window.text("verdict"), "Red to roll");
        VERIFY_CONTAINS(window.text("whitePlayer"), "computer");
    }

    void setUpShowsTheBoardAsRedSawIt()
    {
        Window window;
        const BoardHand hand(window);
        beginOnePoint(window, "Red");
        window.clickTab("backgammonMode", 3);
        QVERIFY(window.find("onRoll")->isVisible());
        QVERIFY(!hand.view().board().isAtTop(Side::Red, Point(1)));
    }

    void aMatchAsRedEndsOnASummaryAndIsRemembered()
    {
        const QTemporaryDir folder;
        {
            Window window(hurried, fairDice(3), folder.path());
            const BoardHand hand(window);
            beginOnePoint(window, "Red");
            window.chooseFromMenu("Tutor");
            window.chooseFromMenu("Forced Plays");
            QCOMPARE(window.text("redPlayer"), "North");
            QVERIFY(!hand.view().board().isAtTop(Side::Red, Point(1)));
            const auto& match = *window.findChild<MatchModel*>();
            for (int clicks = 0; !match.game().victory; ++clicks) {
                QVERIFY(clicks < 2000);
                if (match.game().resignation)
                    window.click("proceed");
                else
                    hand.playSomething();
                QVERIFY(comesToRest(window));
                QCOMPARE(hand.scene().numberedFor(), Side::Red);
            }
            QCOMPARE(match.game().matchWinner(), Side::White);
            QCOMPARE(window.find<MessageCard>("verdict")->message().tone, Tone::Plain);
            QVERIFY(waitUntil([&] { return window.find("summary")->isVisible(); }));
            QCOMPARE_GT(window.text("redRate").sliced(3).toDouble(),
                        window.text("whiteRate").sliced(3).toDouble());
            window.click("proceed");
            QVERIFY(window.find<QAbstractButton>("studyRed")->isChecked());
            QCOMPARE_GT(window.rowCount("mistakes"), 3);
        }
        const Window window(hurried, fairDice(3), folder.path());
        QCOMPARE(window.findChild<PageModel*>()->mode(), Mode::Study);
        window.clickTab("backgammonMode", 1);
        window.click("newMatch");
        QCOMPARE(window.text("redName"), "North");
        QCOMPARE(window.find<QComboBox>("newOpponent")->currentText(), "Computer: strong");
        QVERIFY(window.findChild<MatchModel*>()->shortcuts().testFlag(Shortcut::ForcedPlay));
    }
};

QTEST_MAIN(QuickPlayTest)
#include "QuickPlayTest.moc"
