#include "model/backgammon/StudyModel.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/BoardHand.h"
#include "tests/support/Checks.h"
#include "tests/support/Window.h"
#include "views/backgammon/advice/RollGrid.h"
#include "views/backgammon/board/ArrowPainter.h"
#include "views/common/Card.h"
#include "views/common/Chart.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

// North misplays 4-2, and drops a double that South should not have given.
constexpr auto poorGame =
    "5 point match\nGame 1\nNorth : 0   South : 0\n"
    "1) 31: 8/5 6/5   61: 13/7 8/7\n2) 42: 13/11 6/2   Doubles => 2\n3) Drops   Wins 1 point\n";

bool says(const Window& window, const QString& words)
{
    return waitUntil([&] { return window.text("verdict").contains(words); });
}

bool study(Window& window, const QString& match = poorGame)
{
    window.paste(match);
    window.click("review");
    return says(window, "Take: ");
}

QString labelsIn(const Window& window, const char* name)
{
    QStringList texts;
    for (const QLabel* label : window.find(name)->findChildren<QLabel*>())
        texts << label->text();
    return texts.join(u' ');
}

} // namespace

/// The review of a match.
class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewRatesThePlayersAndGoesThroughTheirMistakes()
    {
        Window window;
        const BoardHand hand(window);
        QVERIFY(study(window));
        QVERIFY(window.text("whiteRate").startsWith("PR "));
        QCOMPARE(window.rowCount("mistakes"), 2);
        QVERIFY(window.rowText("mistakes", 0).startsWith("?? | G1 | dropped a double | "));
        QVERIFY(window.find("cubeTable")->isVisible());
        QVERIFY(labelsIn(window, "cubeTable")
                    .contains(QRegularExpression("Double, take right .*Double, drop chosen ")));
        QVERIFY(!window.find("previous")->isEnabled());

        window.click("next");
        QVERIFY(says(window, ": 8/4 6/4"));
        QVERIFY(!hand.scene().marked.empty() && !hand.scene().label.isEmpty());
        QCOMPARE(hand.scene().rival.size(), 2U);
        QVERIFY(window.rowText("candidates", 0).endsWith("best"));
        QVERIFY(window.rowText("candidates", window.rowCount("candidates") - 1).startsWith("13/11 6/2"));
        QVERIFY(!window.find("next")->isEnabled());

        window.clickTab("studyLists", 1);
        QCOMPARE(window.rowText("allTurns", 5), "drops · blunder");
        window.click("previous");
        QVERIFY(says(window, "13/7 8/7 is the best play"));
        QCOMPARE(hand.scene().numberedFor(), Side::White);

        window.click("studyRed");
        QVERIFY(says(window, "No double"));
        QCOMPARE(hand.scene().numberedFor(), Side::Red);
        QVERIFY(!hand.view().board().isAtTop(Side::Red, Point(1)));
    }

    void aMissedDoubleIsNotBlamedOnThePlayThatFollows()
    {
        Window window;
        // North leads a race by 54 pips to 63, and rolls on.
        window.paste("0 point match\nGame 1\nNorth : 0   South : 0\n"
                     "; Set Pos=-BBCCCB--------a---cccbba-/0\n; Set Turn=Right\n"
                     "1)                  21: 10/7\n2) 65: 6/off 5/off\n");
        window.click("review");
        QVERIFY(says(window, "Double on your lead"));
        window.clickTab("studyLists", 1);
        QCOMPARE(window.rowText("allTurns", 3), "65: 6/off 5/off · missed double: blunder");
        window.click("next");
        QVERIFY(says(window, "6/off 5/off is the best play"));
        window.click("previous");
        QVERIFY(says(window, "Double on your lead"));
    }

    void aMatchThatIsPlayedOutEarnsNoPraiseBeforeItsFirstDecision()
    {
        Window window;
        QVERIFY(study(window));
        window.chooseFromMenu("Play it out");
        window.clickTab("backgammonMode", 2);
        QVERIFY(says(window, "nothing to decide in this match"));
    }

    void theLegendCoversNoArrow()
    {
        Window window;
        const BoardHand hand(window);
        // The stone from the midpoint crosses the middle of the outer table.
        window.paste("5 point match\nGame 1\nNorth : 0   South : 0\n1) 61: 24/23 13/7\n");
        window.click("review");
        QVERIFY(says(window, ": 13/7 8/7"));

        QImage image(1, 1, QImage::Format_RGB32);
        QPainter painter(&image);
        const BoardLayout layout = hand.view().board();
        const Scene& scene = hand.scene();
        const ArrowPainter arrows(painter, layout, scene);
        QCOMPARE(arrows.paths().size(), 4U);
        for (const QPainterPath& path : arrows.paths())
            QVERIFY(!QPainterPathStroker().createStroke(path).intersects(arrows.legendPlate()));
        QVERIFY(!arrows.legendPlate().contains(layout.dice(Side::White).center()));
    }

    void aVisitToStudyLeavesTheBoardAsWideAsItWas()
    {
        Window window;
        const BoardHand hand(window);
        window.paste(poorGame);
        QCoreApplication::processEvents();
        const int width = hand.view().width();
        window.click("review");
        QVERIFY(says(window, "Take: "));
        QCOMPARE(hand.view().width(), width);
    }

    void theBoardStaysWhereItIs_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << QSize(1024, 640);
        QTest::newRow("smallest") << QSize(1, 1);
    }

    void theBoardStaysWhereItIs()
    {
        QFETCH(QSize, size);
        Window window;
        const BoardHand hand(window);
        QVERIFY(study(window));
        window.resize(size);
        const auto place = [&] {
            for (int round = 0; round < 5; ++round)
                QCoreApplication::processEvents();
            return QRect(hand.view().mapTo(&window, QPoint()), hand.view().size());
        };
        const QRect first = place();
        for (const char* button : {"tryAgain", "answerDrop", "next", "tryAgain", "tryAgain", "previous"}) {
            window.click(button);
            QVERIFY(waitUntil([&] { return !window.text("verdict").startsWith("Thinking"); }));
            QCOMPARE(place(), first);
            QTRY_COMPARE(window.clippedText(), "");
        }
    }

    void tryingAgainHidesTheAnswerAndJudgesTheAttempt()
    {
        Window window;
        const BoardHand hand(window);
        QVERIFY(study(window));
        window.click("tryAgain");
        QVERIFY(!window.find("cubeTable")->isVisible());
        hand.clickAt(hand.view().board().offeredCube(Side::Red).center());
        QVERIFY(says(window, "Right! Take: "));
        QCOMPARE(window.find<MessageCard>("verdict")->message().tone, Tone::Good);

        window.click("next");
        window.click("tryAgain");
        VERIFY_CONTAINS(window.text("verdict"), "How should North play 4-2?");
        QCOMPARE(window.rowCount("candidates"), 0);
        QVERIFY(hand.scene().arrows.empty() && hand.scene().marked.empty());
        hand.move(24, 22);
        hand.move(24, 20);
        QVERIFY(says(window, ": 8/4 6/4"));
        VERIFY_CONTAINS(window.text("verdict"), "Not yet (blunder). ");
        QCOMPARE(hand.scene().rival.at(0).from, Point(24));

        // The play that was made in the match is no attempt, though an attempt was the same.
        window.click("tryAgain");
        hand.move(13, 11);
        hand.move(6, 2);
        QVERIFY(says(window, "Not yet"));
        window.findChild<StudyModel*>()->showMistake(1);
        QVERIFY(says(window, ": 8/4 6/4"));
        QVERIFY(!window.text("verdict").contains("Not yet"));

        window.click("tryAgain");
        hand.move(8, 4);
        hand.move(6, 4);
        QVERIFY(says(window, "Right! "));
        window.clickTab("backgammonMode", 1);
        QVERIFY(window.rowText("events", 3).startsWith("42: 13/11 6/2"));
    }

    void aMatchIsNotSavedOverTheOneThatWasStudiedBefore()
    {
        Window window;
        QVERIFY(study(window));
        window.click("save");
        const QByteArray first = window.saveInDialog("first.mat");
        QVERIFY(study(window, QString(poorGame).replace("North", "East")));
        window.click("save");
        QVERIFY(window.saveInDialog("second.mat").contains("East"));
        QCOMPARE(readFile(window.scratchPath("first.mat")), first);
    }

    void aRollInTheGridShowsItsReply()
    {
        Window window;
        const BoardHand hand(window);
        QVERIFY(study(window));
        window.click("next");
        QVERIFY(says(window, ": 8/4 6/4"));
        auto* grid = window.find<RollGrid>("rollGrid");
        QTRY_VERIFY(grid->width() > 50);
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->cell(Die(3), Die(1)).center());
        VERIFY_CONTAINS(window.text("verdict"), "After 13/11 6/2, Red plays 3-1 as ");
        VERIFY_CONTAINS(window.text("verdict"), "Red counts the points from the other end");
        QCOMPARE(hand.position().stones(Side::White, Point(2)), 1);
        QCOMPARE(hand.scene().numberedFor(), Side::White);
        QTest::keyClick(grid, Qt::Key_Right);
        VERIFY_CONTAINS(window.text("verdict"), "Red plays 3-2");
        QTest::keyClick(grid, Qt::Key_Space);
        VERIFY_CONTAINS(window.text("verdict"), ": 8/4 6/4");
    }

    void aTermIsExplainedOnHoverAndOnFocus()
    {
        Window window;
        QVERIFY(study(window));
        auto* rate = window.find<TermLabel>("whiteRate");
        const QPoint spot = rate->placeOf(0).center();
        QHelpEvent hover(QEvent::ToolTip, spot, rate->mapToGlobal(spot));
        QCoreApplication::sendEvent(rate, &hover);
        VERIFY_CONTAINS(QToolTip::text(), "Performance rating");

        auto* detail = window.find("verdict")->findChildren<TermLabel*>().last();
        detail->setFocus(Qt::TabFocusReason);
        QTest::keyClick(detail, Qt::Key_Left);
        VERIFY_CONTAINS(QToolTip::text(), "for taking a double");
        VERIFY_CONTAINS(detail->accessibleDescription(), "take point: How many");
    }

    void aDecisionIsCopiedAsTextOrAsAPicture()
    {
        Window window;
        QVERIFY(study(window));
        window.chooseFromMenu("for a Forum");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Double, drop    +1.000");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Chosen: drop (blunder, cost ");
        window.click("next");
        QVERIFY(says(window, ": 8/4 6/4"));
        window.chooseFromMenu("for a Forum");
        const QString text = QGuiApplication::clipboard()->text();
        for (const char* part :
             {":42:0:0:0:5:10\n", "Match to 5 · White 0, Red 0 · cube centred · White to play 4-2",
              "\n13/11 6/2   ", "Chosen: 13/11 6/2 (blunder, cost 0.", ": 8/4 6/4\n"})
            VERIFY_CONTAINS(text, part);

        window.chooseFromMenu("Copy as Picture");
        const QSize bare = QGuiApplication::clipboard()->image().size();
        window.chooseFromMenu("with the Verdict");
        QCOMPARE_GT(QGuiApplication::clipboard()->image().height(), bare.height() + 150);

        window.paste(text);
        VERIFY_CONTAINS(window.text("verdict"), "Try to play 4-2 for White");
    }

    void theChartOfALongMatchKeepsEveryErrorAndLeadsToItsTurns()
    {
        const QString resigned = "Game 2\nNorth : 0   South : 0\n   Wins 1 point\n";
        Window window;
        QVERIFY(
            study(window, "0 point match\n" + QString(poorGame).section(u'\n', 1) + resigned.repeated(400)));
        auto* chart = window.find<Chart>("winningChances");
        QCOMPARE_LT(chart->content().series.first().points.size(), window.rowCount("allTurns"));
        QCOMPARE(chart->content().series.last().points.size(), 2);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->rect().center());
        QCOMPARE_GT(window.findChild<StudyModel*>()->shownEvent(), 300);
    }

    void aReviewCanBeCancelledAndForgetsWhatIsUndone()
    {
        Window window(Window::still, loadedDice({3, 1}));
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 2);
        VERIFY_CONTAINS(window.text("verdict"), "There is no match to study yet");
        window.paste("0 point match\n" + QString(poorGame).section(u'\n', 1).repeated(500));
        window.click("review");
        QVERIFY(window.find("reviewProgress")->isVisible());
        window.click("toggleReview");
        VERIFY_CONTAINS(window.text("verdict"), "The review was cancelled");

        window.clickTab("backgammonMode", 1);
        window.click("undo");
        window.choose("opponent", "Another person");
        hand.clickDice();
        window.enter("matchMove", "6/2");
        hand.clickDice();
        window.click("review");
        QVERIFY(says(window, "8/5 6/5"));

        window.clickTab("backgammonMode", 1);
        window.click("undo");
        window.click("undo");
        window.enter("matchMove", "8/5 6/5");
        hand.clickDice();
        window.click("review");
        QVERIFY(says(window, "White has made no mistake"));
    }
};

QTEST_MAIN(StudyTest)
#include "StudyTest.moc"
