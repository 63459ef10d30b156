#include "model/backgammon/formats/PositionText.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/Xgid.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

QString points()
{
    return "-1,0,0,0,0,5,0,3,0,0,0,-5,4,0,0,0,-3,0,-4,0,0,0,0,2";
}

} // namespace

class PositionTextTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        const QString numbers = points() + ",1,-1,0,-1";
        QTest::newRow("bare") << numbers;
        QTest::newRow("MATLAB") << "% a position\nBoard=[" + points().replace(u',', u' ') +
                                       " ...\n 1 -1 0 -1];";
        QTest::newRow("semicolons") << QString(numbers).replace(u',', u';');
        QTest::newRow("a line each") << QString(numbers).replace(u',', u'\n');
        QTest::newRow("a Unicode minus") << QString(numbers).replace(u'-', u'−');
        QTest::newRow("Red's counts unsigned") << points() + ",1,1,0,1";
        QTest::newRow("under a title") << "Problem 3\n\n[" + numbers + "]";
    }

    void reads()
    {
        QFETCH(QString, text);
        const auto position = PositionText::read(text);
        VERIFY_READ(position);
        QCOMPARE(PositionText::write(position->value), "[" + points() + ",1,-1,0,-1]");
    }

    void missingStonesAreOffWithANote()
    {
        const auto position = PositionText::read(points() + ",0,-2,0,0");
        QCOMPARE(position->value.stones(Side::White, Point::off()), 1);
        QCOMPARE(position->notes,
                 QStringList{"White has only 14 of 15 stones; the rest count as borne off."});
    }

    void findsOneInProse_data()
    {
        QTest::addColumn<QString>("text");
        const QString numbers = PositionText::write(Position::start());
        QTest::newRow("a sentence") << "Problem 12 has 2 bars, and starts from " + numbers +
                                           ". Is 13/9 allowed?";
        QTest::newRow("no brackets") << "We start from\n" + numbers.mid(1).chopped(1) + "\nWhite to move";
        QTest::newRow("quoted") << "> " + QString(numbers).replace(",5,", ",5,\n> ");
        QTest::newRow("numbered")
            << "1 Board=" + QString(numbers).replace(",3,", ",3,\n2 ").replace(",-3,", ",-3,\n3 ");
        QTest::newRow("in quotation marks") << "“" + numbers + "”";
        QTest::newRow("an ID in a fence") << "```\n4HPwATDgc/ABMA\n```";
    }

    void findsOneInProse()
    {
        QFETCH(QString, text);
        const auto game = GameText::read(text);
        VERIFY_READ(game);
        QVERIFY(game->value.position == Position::start());
        QVERIFY(GameText::likeness(text) >= Likeness::Likely);
    }

    void offersEachOfSeveral()
    {
        const QString text =
            "Position ID: 4HPwATDgc/ABMA\nthen\nPosition ID: yHPwAGiwZ/CAUA Match ID: UYnqAEAAEAAE";
        QCOMPARE(GameText::read(text)->choices,
                 QStringList({"Position 1, in line 1", "Position 2, in line 3"}));
        QVERIFY(!GameText::read(text)->value.roll);
        QCOMPARE(GnuId::write(GameText::read(text, std::nullopt, 1)->value), "yHPwAGiwZ/CAUA:UYnqAEAAEAAE");
    }

    void findsBothIdsInASentence()
    {
        const auto game = GameText::read(u"Position 4HPwATDgc/ABMA and match cInlAAAAAAAE, I think.");
        QCOMPARE(GnuId::write(game.value().value), "4HPwATDgc/ABMA:cInlAAAAAAAE");
    }

    void readsASnowiePosition()
    {
        const auto game = GameText::read(
            u"7;0;0;0;1;One;Other;0;2;4;2;1;-2;-1;0;0;0;2;4;0;2;0;0;0;-4;4;0;0;0;-3;0;-4;1;-1;0;0;1;1;5;2;");
        QCOMPARE(GnuId::write(game.value().value), "yHPwAGiwZ/CAUA:UYnqAEAAEAAE");
    }

    void anXgidKeepsToItsMatchAndItsCube()
    {
        const QString start = "XGID=-b----E-C---eE---c-e----B-:";
        VERIFY_CONTAINS(errorText(GameText::read(QString(start + "0:0:1:00:9:2:0:7:10"))),
                        "9–2, but a match to 7");
        const Game cubeless = GameText::read(QString(start + "0:0:1:00:0:0:0:0:0"))->value;
        QCOMPARE(cubeless.whyNoDouble(), CubeRefusal::Dead);
        QCOMPARE(Xgid::write(cubeless), start + "0:0:1:00:0:0:0:0:0");
        // A cube that has been turned shows that the limit is not meant.
        QVERIFY(!GameText::read(QString(start + "1:1:1:00:0:0:0:0:0"))->value.whyNoDouble());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("short") << "[" + points() + "]" << "column 53: The numbers end after 24";
        QTest::newRow("long") << points() + ",0,0,0,0,0"
                              << "column 61: Found “0”, but expected nothing after";
        QTest::newRow("sixteen") << points() + ",2,0,0,0" << "column 53: With these, White has 16 stones";
        QTest::newRow("a negative bar") << points() + ",-1,0,0,0" << "cannot be negative";
        QTest::newRow("a word") << "1,2,\nthree" << "line 2, column 1: Found “three”";
        QTest::newRow("a fraction") << "1.5" << "fraction";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorText(PositionText::read(text)), error);
    }

    void theStartHas167Pips()
    {
        QCOMPARE(PositionText::write(Position::start()),
                 "[-2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0,0,0,0]");
        QCOMPARE(Position::start().pips(Side::Red), 167);
    }
};

QTEST_GUILESS_MAIN(PositionTextTest)
#include "PositionTextTest.moc"
