#include "model/backgammon/Advice.h"

#include "tests/support/BoardHand.h"
#include "views/common/Chart.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

// White throws away the best opening roll, and Red drops a double that is far too early.
constexpr auto poorGame =
    "5 point match\nGame 1\nNorth : 0   South : 0\n"
    "1) 31: 8/5 6/5   61: 13/7 8/7\n2) 42: 13/11 6/2   Doubles => 2\n3) Drops   Wins 1 point\n";

bool tutorsAreDone(const Window& window)
{
    return waitUntil([&] { return std::ranges::none_of(window.findChildren<Tutor*>(), &Tutor::isThinking); });
}

// Each layout asks the one around it by an event.
void layOut(const Window& window)
{
    for (const QWidget* widget = window.find("verdict"); widget; widget = widget->parentWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace

/// Hints, the tutor and the review.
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
        VERIFY_CONTAINS(window.text("verdict"), "8/5 6/5 is better than");
        QVERIFY(hand.scene().arrows != best);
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
        QCOMPARE(window.text("grounds"), "Looked two rolls ahead.");
        QVERIFY(window.rowText("hints", 0).endsWith("2-ply"));
        window.click("lookDeeper");
        QVERIFY(window.find("deeperProgress")->isVisible());
        QVERIFY(waitUntil([&] { return !window.find("lookDeeper")->isEnabled(); }));
        QVERIFY(!window.find("deeperProgress")->isVisible());
        VERIFY_CONTAINS(window.text("grounds"), "times, with a margin of 0.0");
        VERIFY_CONTAINS(window.rowText("hints", 1), "±0.0");
        VERIFY_CONTAINS(window.text("verdict"),
                        window.rowText("hints", 0).section(" | ", 0, 0) + " is the best");
    }

    void lookDeeperCanBeCancelledAndEndsWithTheHint()
    {
        Window window;
        window.paste("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10");
        window.click("hint");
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
                                 << "Red should drop. Red wins 21.2% of games. On average, taking brings "
                                    "−1.151 points, and dropping −1.000.";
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
        QVERIFY(waitUntil([&] { return !window.text("advice").startsWith("Thinking"); }));
        VERIFY_CONTAINS(window.text("advice"), advice);
    }

    void theTutorOffersTheBetterPlay()
    {
        Window window(Window::still, loadedDice({3, 1}));
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 1);
        hand.clickDice();
        window.enter("matchMove", "13/9");
        QVERIFY(tutorsAreDone(window));
        VERIFY_CONTAINS(window.text("verdict"), "13/9 is valid");
        VERIFY_CONTAINS(window.text("remark"),
                        "8/5 6/5 is better than 13/9. The better play makes point 5 and leaves no blot.");
        VERIFY_CONTAINS(window.text("remark"), "That costs 0.");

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

    void aReviewMarksMistakesAndRatesThePlayers()
    {
        Window window;
        window.paste(poorGame);
        window.click("review");
        QVERIFY(waitUntil([&] { return !window.text("whiteRate").isEmpty(); }));
        QCOMPARE(window.rowText("events", 1), "31: 8/5 6/5");
        VERIFY_CONTAINS(window.rowText("events", 3), "42: 13/11 6/2 · ");
        QCOMPARE(window.rowText("events", 5), "drops · blunder");
        VERIFY_CONTAINS(window.text("whiteRate"), "North loses 0.");

        window.click("nextError");
        VERIFY_CONTAINS(window.text("verdict"), "North: 8/4 6/4 is better than 13/11 6/2");
        window.click("nextError");
        VERIFY_CONTAINS(window.text("verdict"), "South should not have doubled");
        window.click("nextError");
        VERIFY_CONTAINS(window.text("verdict"), "North should have taken");

        auto* chart = window.find<Chart>("winningChances");
        const QPolygonF course = chart->content().series.first().points;
        QCOMPARE(course.size(), 7);
        QVERIFY(course[1].y() > 0.52 && course[3].y() < 0.5);
        QCOMPARE(course.last(), QPointF(1, 0));
        QTest::mouseClick(chart, Qt::LeftButton, {}, QPoint(chart->width() / 6, 20));
        VERIFY_CONTAINS(window.text("verdict"), "North: 8/5 6/5 is the best play");

        window.click("closeReview");
        QCOMPARE(window.rowText("events", 5), "drops");
    }

    void theChartOfALongMatchKeepsEveryError()
    {
        const QString resigned = "Game 2\nNorth : 0   South : 0\n   Wins 1 point\n";
        Window window;
        window.paste("0 point match\n" + QString(poorGame).section(u'\n', 1) + resigned.repeated(400));
        window.click("review");
        QVERIFY(waitUntil([&] { return !window.text("whiteRate").isEmpty(); }));
        const auto series = window.find<Chart>("winningChances")->content().series;
        QCOMPARE_LT(series.first().points.size(), window.rowCount("events"));
        QCOMPARE(series.last().points.size(), 3);
    }

    void inTheSmallestWindowTheBoardMakesRoomForALongVerdict()
    {
        Window window;
        window.paste(poorGame);
        window.click("review");
        QVERIFY(waitUntil([&] { return !window.text("whiteRate").isEmpty(); }));
        window.resize(window.minimumSizeHint());
        for (int mistake = 0; mistake < 3; ++mistake) {
            window.click("nextError");
            layOut(window);
            QCOMPARE(window.clippedText(), "");
            QCOMPARE_LT(window.find("backgammonBoard")->geometry().bottom(), window.find("verdict")->y());
        }
    }

    void aReviewCanBeCancelledAndForgetsWhatIsUndone()
    {
        Window window(Window::still, loadedDice({3, 1}));
        const BoardHand hand(window);
        window.paste("0 point match\n" + QString(poorGame).section(u'\n', 1).repeated(500));
        window.click("review");
        QVERIFY(window.find("reviewProgress")->isVisible());
        window.click("cancelReview");
        QVERIFY(!window.find("reviewCard")->isVisible());

        window.click("undo");
        hand.clickDice();
        window.enter("matchMove", "6/2");
        hand.clickDice();
        window.click("review");
        QVERIFY(waitUntil([&] { return window.rowText("events", 1).endsWith("blunder"); }));
        window.click("undo");
        window.click("undo");
        window.enter("matchMove", "8/5 6/5");
        hand.clickDice();
        QCOMPARE(window.rowText("events", 1), "31: 8/5 6/5");
    }
};

QTEST_MAIN(AdviceTest)
#include "AdviceTest.moc"
