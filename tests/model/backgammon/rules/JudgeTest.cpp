#include "model/backgammon/rules/Judge.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/Names.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void judges_data()
    {
        QTest::addColumn<QString>("stones");
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* play, const char* stones, const char* dice, const char* verdict) {
            QTest::newRow(play) << stones << dice << verdict;
        };
        const char* start = "-b----E-C---eE---c-e----B-";
        row("6/5,8/5", start, "31", "8/5 6/5");
        row("8 5 6 5", start, "31", "8/5 6/5");
        row("8-5* 6-5", start, "31", "8/5 6/5");
        row("18/13 24/18", start, "65", "24/13");
        row("13/7(2) 8/2(2)", start, "66", "13/7(2) 8/2(2)");
        row("13/7 13/7", start, "65", "wrong-distance");
        row("24/14(2)", start, "55", "blocked");
        row("cannot move", start, "21", "must-play-more");
        row("bar/17(2)", "-b-----------------------B", "44", "bar/17(2)");
        row("b/18", "-b-----------------------B", "43", "bar-first");
        row("24/20", "-b----A--------------a--A-", "31", "24/20");
        row("24/13", "-b----------------ab----A-", "65", "24/18*/13");
        row("6/1*(2) 6/1(2)", "-a----D-----------------b-", "55", "6/1*(4)");
        row("7/o", "--A----A----------------b-", "63", "7/off");
        row("5/0", "--A--A------------------b-", "61", "5/off");
        row("2/off 6/5", "--A---A-----------------b-", "61", "higher-stone");
        row("4/Off 6/Off", "----A-A-----------------b-", "65", "6/off 4/off");
        row("no move", "-A-----------------bbbbbbA", "65", "");
    }

    void judges()
    {
        QFETCH(QString, stones);
        QFETCH(QString, dice);
        const Turn turn =
            GameText::read(QString("XGID=%1:0:0:1:%2:0:0:0:0:10").arg(stones, dice)).value().value.turn();
        const auto moves = Notation::readMoves(Scanner(QString(QTest::currentDataTag())));
        VERIFY_READ(moves);
        const auto steps = judge(turn, *moves, Extent::Whole);
        QTEST(steps ? Notation::write(*steps) : Names::code(steps.error().reason), "verdict");
    }

    void findsAnIdInPastedText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("XG")
            << "Hello\nXGID=ba---BD-B---dD---c-dAa--AA:1:1:-1:25:2:4:0:7:10\n\nX:Player 1   O:Player 2";
        QTest::newRow("GNU") << " GNU Backgammon  Position ID: sGfwgFDIc/AAaA\n                 Match ID   : "
                                "EYHqAEAAEAAE\n +13-14-";
        QTest::newRow("a sentence") << "What about sGfwgFDIc/AAaA:EYHqAEAAEAAE?";
    }

    void findsAnIdInPastedText()
    {
        QFETCH(QString, text);
        QVERIFY(GameText::likeness(text) == Likeness::Certain);
        const Game game = GameText::read(text).value().value;
        QVERIFY(game.side == Side::Red && game.roll == Roll(Die(5), Die(2)) &&
                game.cube == Cube(2, Side::White));
        QCOMPARE(game.position.stones(Side::Red, Point::bar()), 2);
    }

    void refusesAnUnsoundId()
    {
        VERIFY_CONTAINS(errorText(GameText::read(u"//////////////")), "more than 15");
        VERIFY_CONTAINS(errorText(GameText::read(u"4HPwATDgc/ABM")), "has 13");
        VERIFY_CONTAINS(errorText(GameText::read(u"AQAAAAAAAgAAAA")), "both sides on one point");
        VERIFY_CONTAINS(errorText(GameText::read(u"XGID=-b----E-C---eE---c-e----B-:0:0:1:71:0:0:0:7:10")),
                        "column 39: Found “7”");
        VERIFY_CONTAINS(errorText(GameText::read(u"XGID=-b----E-C---eE---c-e----C-:0:0:1:00:0:0:0:7:10")),
                        "column 30: With these, White");
    }
};

QTEST_GUILESS_MAIN(JudgeTest)
#include "JudgeTest.moc"
