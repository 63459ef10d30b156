#include "model/race/formats/RaceFile.h"
#include "tests/support/Window.h"
#include "views/common/Chart.h"
#include "views/race/TrackView.h"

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
    return window.find("chances")->accessibleName();
}

} // namespace

class DesignAndLiveTest : public QObject {
    Q_OBJECT

private slots:
    void theOddsFollowTheRace()
    {
        Window window;
        QTRY_COMPARE(window.text("gameLength"), "A game lasts 8.7 rounds on average.");
        window.click("jumpToEnd");
        QTRY_COMPARE(chances(window), "A 100%, B 0%");
        window.click("restart");
        QTRY_COMPARE(chances(window), "A 53.2%, B 46.8%");
    }

    void paintsInsertsRemovesAndUndoes()
    {
        Window window;
        window.clickTab("raceMode", 1);
        window.type("board", ">-------$");
        paint(window, 2, 7);
        QCOMPARE(window.text("board"), ">-<<<<<<$");
        VERIFY_CONTAINS(window.text("figures"), "Squares 2 to 7 all send a kid back");
        window.click("removeTool");
        paint(window, 7, 7);
        QTRY_COMPARE(chances(window), "A 54.5%, B 45.5%");
        VERIFY_CONTAINS(window.text("figures"), "The shortest ends in round 2.");
        QVERIFY(!window.find<Chart>("lengths")->content().series.isEmpty());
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
        QCOMPARE(window.text("board").size(), 35);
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

    void aLiveGameIsSavedAndReplayed()
    {
        Window window({false, 0.01}, loadedDice({2, 3, 6}));
        window.type("board", ">-X----$");
        window.clickTab("raceMode", 2);
        window.type("nameA", "Sun");
        QCOMPARE(window.text("whoseTurn"), "Sun’s turn");
        window.click("bigDie");
        QCOMPARE(window.text("sentence"), "Sun rolls a 2 and hops to square 2.");
        window.click("face1");
        QTRY_COMPARE(window.text("sentence"), "Sun sits out this turn.");
        QCOMPARE(window.text("whoseTurn"), "Kid B’s turn");

        window.click("bigDie");
        window.click("undo");
        window.click("autoB");
        QTRY_COMPARE(window.text("sentence"), "Kid B rolls a 3 and hops to square 4.");
        window.find("track")->setFocus();
        window.press(Qt::Key_Space);
        QCOMPARE(window.text("whoseTurn"), "Sun wins!");

        window.click("save");
        const QString saved = window.saveInDialog("live.race");
        QCOMPARE(saved, "board: >-X----$\nkid-A: [2,6]\nkid-B: [1,3]\n");
        QVERIFY(Race(RaceFile::read(saved)->value).winner() == Kid::A);
        window.click("replay");
        QTRY_COMPARE(window.text("result"), "Sun wins!");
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

    void realRollsCountEvenInMidHop()
    {
        Window window(Motion{});
        window.clickTab("raceMode", 2);
        window.enter("nameB", "Moon");
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_1, Qt::Key_2})
            window.press(key);
        QVERIFY(window.currentPage()->clipboardText().endsWith("kid-A: [6,2]\nkid-B: [1]\n"));
    }

    void kidsNeverShareAColour()
    {
        Window window;
        window.clickTab("raceMode", 2);
        window.find<QPushButton>("colourA")->menu()->actions().at(1)->trigger();
        QCOMPARE(window.find("colourB")->accessibleName(), "Kid B’s colour: Blue");
    }
};

QTEST_MAIN(DesignAndLiveTest)
#include "DesignAndLiveTest.moc"
