#include "model/backgammon/formats/PositionText.h"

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
