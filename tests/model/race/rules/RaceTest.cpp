#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceWording.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::race;

namespace {

Race raceOf(const QString& text)
{
    return Race(RaceFile::read(text).value().value);
}

QStringList squaresOf(const Race& race, Kid kid)
{
    QStringList turns;
    for (const Turn& turn : race.turns()) {
        if (turn.kid != kid)
            continue;
        QStringList stops{"waits"};
        if (turn.move)
            stops = {QString::number(turn.move->landed.number), QString::number(turn.move->slidTo.number),
                     QString::number(turn.move->to().number)};
        stops.removeDuplicates();
        turns << stops.join(u'>');
    }
    return turns;
}

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void everyTurnOfALongRaceCanBeLookedUp()
    {
        const Race race = raceOf(">-X<-#X-<<X-######-$\nA: " + QString("1 2 4 1 ").repeated(40) +
                                 "\nB: " + QString("5 ").repeated(70));
        const auto turns = race.turns();
        QVERIFY(turns.size() > 64);
        QCOMPARE(race.turnCount(), std::ssize(turns));
        for (int index = 0; index < race.turnCount(); ++index)
            QCOMPARE(race.turn(index), turns[index]);
    }

    void goesTurnByTurn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::newRow("the first race") << ">---#<---X---<X<--#-$\n3 6 6 5 2 1\n4 5 3 5 5 5"
                                        << "3 9 waits 15>14 waits 19 20" << "4>0 5>4>0 3 8 13>12 17";
        QTest::newRow("a run of slides") << ">-<<<<<$\n1 2 3\n5 5 4" << "1 3>1 4>1" << "5>1 6>1 5>1";
        QTest::newRow("one plays on alone") << ">X-----$\n1\n2 1 1" << "1 waits" << "2 3 4";
        QTest::newRow("past the finish") << ">-$\n6\n6" << "2" << "";
    }

    void goesTurnByTurn()
    {
        QFETCH(QString, file);
        QTEST(squaresOf(raceOf(file), Kid::A).join(u' '), "a");
        QTEST(squaresOf(raceOf(file), Kid::B).join(u' '), "b");
    }

    void saysWhyItEndedSo()
    {
        const RaceWording wording;
        QCOMPARE(wording.result(raceOf(">-<<<<<$\n1 2 3\n5 5 4")).toString(),
                 "It is a tie! The rolls run out with both on square 1.");
        QCOMPARE(wording.result(raceOf(">---$\n1\n2")).toString(),
                 "Kid B wins! Ahead when the rolls run out: square 2 against 1.");
    }

    void newDiceFinishAnOrdinaryBoardAndEndOnAWall()
    {
        const DiceSource dice = fairDice(3);
        for (int game = 0; game < 50; ++game)
            QVERIFY(Race(withNewDice(raceOf(">---#<---X---<X<--#-$").board(), dice)).isFinished());
        QVERIFY(!Race(withNewDice(raceOf("><<<<<<$").board(), dice)).isFinished());
    }

    void diceAreFair()
    {
        const DiceSource dice = fairDice(1);
        std::array<int, 7> counts{};
        for (int roll = 0; roll < 60'000; ++roll)
            ++counts[dice().pips()];
        for (int pips = 1; pips <= 6; ++pips)
            QVERIFY(std::abs(counts[pips] - 10'000) < 370); // four standard deviations
    }
};

QTEST_GUILESS_MAIN(RaceTest)
#include "RaceTest.moc"
