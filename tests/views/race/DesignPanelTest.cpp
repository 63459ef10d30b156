#include "tests/support/HandClock.h"
#include "tests/support/Window.h"
#include "views/race/board/BoardSheet.h"
#include "views/race/board/TrackView.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>

using namespace parlour;
using namespace parlour::race;
using namespace parlour::test;

namespace {

void paint(const Window& window, int first, int last)
{
    const auto* track = window.find<TrackView>("track");
    const auto spot = [&](int number) { return track->track().centre({number}).toPoint(); };
    QTest::mousePress(track->viewport(), Qt::LeftButton, {}, spot(first));
    for (int number = first + 1; number <= last; ++number)
        QTest::mouseMove(track->viewport(), spot(number));
    QTest::mouseRelease(track->viewport(), Qt::LeftButton);
}

QString chances(const Window& window)
{
    return window.find("winners")->accessibleDescription();
}

} // namespace

class DesignPanelTest : public QObject {
    Q_OBJECT

private slots:
    void paintsInsertsRemovesAndUndoes()
    {
        Window window;
        window.clickTab("raceMode", 1);
        window.type("board", ">-------$");
        paint(window, 2, 7);
        QCOMPARE(window.text("board"), ">-<<<<<<$");
        VERIFY_CONTAINS(window.text("obstacle"), "Squares 2 to 7 all send a kid back");
        window.click("removeTool");
        paint(window, 7, 7);
        QTRY_COMPARE(chances(window), "Kid A: exact odds 54.5%. Kid B: exact odds 45.5%.");
        VERIFY_CONTAINS(window.text("figures"), "The shortest ends in round 2.");
        VERIFY_CONTAINS(window.find("lengths")->accessibleDescription(), "Round 2: exact odds 30.6%.");
        paint(window, 0, 0);
        VERIFY_CONTAINS(window.text("editRefusal"), "The start and the finish stay");

        window.click("insertTool");
        window.press(Qt::Key_Space);
        window.click("missTurnTool");
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Space);
        QCOMPARE(window.text("board"), ">X-<<<<<$");
        for (int edit = 0; edit < 4; ++edit)
            window.click("undo");
        QCOMPARE(window.text("board"), ">-------$");
        window.click("redo");
        QCOMPARE(window.text("board"), ">-<<<<<<$");
    }

    void surprisesShowsLandingsAndExports()
    {
        Window window;
        window.clickTab("raceMode", 1);
        window.chooseFromMenu("Medium Game");
        QCOMPARE(window.text("board").size(), 40);
        QTRY_VERIFY(window.text("figures").contains("Half are over"));
        const QImage plain = window.find("track")->grab().toImage();
        window.click("landings");
        QVERIFY(window.find("track")->grab().toImage() != plain);

        window.chooseFromMenu("as a Picture");
        QCOMPARE(QImage::fromData(window.saveInDialog("board.png")).size(), QSize(2970, 2100));
        window.chooseFromMenu("as a PDF");
        const QByteArray pdf = window.saveInDialog("board.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Count 1") && pdf.contains("/FontDescriptor"));
    }

    void aQuickStrokeMissesNoSquare()
    {
        Window window;
        window.clickTab("raceMode", 1);
        const auto* track = window.find<TrackView>("track");
        QTest::mousePress(track->viewport(), Qt::LeftButton, {}, track->track().centre({1}).toPoint());
        QTest::mouseMove(track->viewport(), track->track().centre({4}).toPoint());
        QTest::mouseRelease(track->viewport(), Qt::LeftButton);
        QVERIFY(window.text("board").startsWith("><<<<<-"));
    }

    void aBlankBoardThatIsMadeHarderCanStillBeFinished()
    {
        Window window;
        window.clickTab("raceMode", 1);
        window.find<QSpinBox>("blankLength")->setValue(30);
        window.click("blankBoard");
        QCOMPARE(window.text("board"), ">" + QString(29, u'-') + "$");
        window.click("toStartTool");
        paint(window, 24, 27);
        window.click("springTool");
        paint(window, 2, 2);
        window.click("rollAgainTool");
        paint(window, 3, 3);
        QVERIFY(window.text("board").startsWith(">-+*-"));
        window.clickTab("raceMode", 0);
        window.click("jumpToEnd");
        VERIFY_CONTAINS(window.text("consequence"), "the finish!");
    }

    void aTrapThatOnlySomeFallIntoIsExplained()
    {
        Window window;
        window.clickTab("raceMode", 1);
        window.type("board", ">+-<<<<<<-$");
        VERIFY_CONTAINS(window.text("obstacle"), "A kid can get stuck for ever.");
        QVERIFY(!window.find("run10")->isEnabled());
    }

    void aClassWatchesChanceSettle()
    {
        HandClock clock;
        Motion motion = clock.motion();
        motion.isOn = true;
        Window window(motion);
        window.clickTab("raceMode", 1);
        window.click("addKid");
        QTRY_VERIFY(window.find("run10")->isEnabled());
        window.click("run10");
        QTRY_VERIFY(window.text("tally").startsWith("One game"));
        for (int games = 2; games <= 10; ++games) {
            clock.advance(clock.untilNext().value());
            QTRY_VERIFY(window.text("tally").startsWith(QString("%1 games").arg(games)));
        }
        QVERIFY(!window.find("stopRun")->isEnabled());

        window.click("run1000");
        QTRY_VERIFY(clock.untilNext());
        window.click("stopRun");
        QCOMPARE(clock.untilNext(), std::nullopt);
        QVERIFY(window.text("tally").startsWith("One game"));
        paint(window, 1, 1);
        QTRY_VERIFY(window.text("tally").startsWith("A game lasts"));
    }

    void aMillionGamesComeToTheOdds()
    {
        Window window;
        window.clickTab("raceMode", 1);
        window.type("board", ">-<<<<<$");
        QTRY_VERIFY(window.find("run1000000")->isEnabled());
        window.click("run1000000");
        QVERIFY(waitUntil([&] { return !window.find("stopRun")->isEnabled(); }));
        VERIFY_CONTAINS(window.text("tally"),
                        QLocale().toString(1'000'000) +
                            " games: 4.27 rounds on average. The exact average is 4.27.");
        QVERIFY2(chances(window).contains(QRegularExpression("which is 54\\.[4-7]%; exact odds 54\\.5%")),
                 qPrintable(chances(window)));
        VERIFY_CONTAINS(window.find("lengths")->accessibleDescription(),
                        "Round 1: ended 0, which is 0%; exact odds 0%.");

        window.type("board", ">" + QString("#####-").repeated(7) + "$");
        QTRY_VERIFY(window.find("run1000")->isEnabled());
        QVERIFY(!window.find("run1000000")->isEnabled());
    }

    void printedSquaresAreNeverUnder20Millimetres()
    {
        const Motion still{false};
        RaceModel model(fairDice(1), still);
        for (const QSizeF millimetres : {QSizeF(297, 210), QSizeF(210, 297), QSizeF(279, 216)}) {
            for (int finish = 1; finish < 300; finish += 7) {
                model.written().startBlank({finish});
                const auto plan = BoardSheet(model, {}).planFor(millimetres * BoardSheet::unitsInMillimetre);
                QCOMPARE_GE(plan.track.side() / BoardSheet::unitsInMillimetre, 20.0);
                QCOMPARE_GE(plan.pages * plan.rowsOnPage, plan.track.rows());
                QVERIFY(plan.pages == 1 || finish > 35);
            }
        }
    }

    void printsALongBoardOnSeveralPages()
    {
        Window window;
        window.chooseFromMenu("The long way round");
        window.chooseFromMenu("Print the Board");
        auto* dialog = window.findChild<QPrintDialog*>();
        QVERIFY(dialog && dialog->isVisible());
        const QString path = window.scratchPath("printed.pdf");
        dialog->printer()->setOutputFileName(path);
        dialog->printer()->setPageSize(QPageSize(QPageSize::A4));
        dialog->done(QDialog::Accepted);
        QVERIFY(waitUntil([&] { return window.findChild<QAction*>("printBoard")->isEnabled(); }));
        QVERIFY(readFile(path).contains("/Count 4"));
    }
};

QTEST_MAIN(DesignPanelTest)
#include "DesignPanelTest.moc"
