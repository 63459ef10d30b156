#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceWording.h"
#include "model/race/rules/Dealing.h"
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
                     QString::number(turn.move->to.number)};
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
        QTest::newRow("a spring looks for a plain square") << ">+--#<X--$\n1\n6" << "1>7" << "6";
        QTest::newRow("a slide onto a spring") << ">-+<----$\n3\n4" << "3>2>5" << "4";
        QTest::newRow("a spring to the finish") << ">--+-$\n3\n5" << "3>5" << "";
        QTest::newRow("again and again") << ">*<---$\n1 1 2 1\n3 1" << "1 2>1 3 4" << "3 4";
        QTest::newRow("no roll left to roll again") << ">*----$\n1\n2 1" << "1" << "2 3";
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
        QCOMPARE(wording.result(raceOf(">-----$\nA: [2]\nB: [3]\nC: [3]")).toString(),
                 "It is a tie! The rolls run out with Kid B and Kid C in front, on square 3.");
    }

    void saysWhatFollowsFromATurn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("turns");
        QTest::addColumn<QString>("told");
        QTest::newRow("a spring") << ">+--X---$\n1 1\n2 1" << 1
                                  << "Kid A rolls a 1, lands on the spring on 1 and flies to 5. It is the "
                                     "first plain square that is three or more ahead of the spring.";
        QTest::newRow("again") << ">*-----$\n1 1\n2 1" << 1 << "That square gives Kid A another roll.";
        QTest::newRow("not again") << ">*-----$\n1\n2 1" << 1 << "another roll, but Kid A has none left.";
        QTest::newRow("a bed, when B starts")
            << ">X-----$\nA: 2,1\nB: 1,1\nfirst-to-roll: B" << 2 << "Kid B is in bed, which costs a turn.";
        QTest::newRow("a shared lead")
            << ">-------$\nA: 2,1\nB: 1,1\nC: 2,1" << 3 << "Kid A and Kid C share the lead.";
        QTest::newRow("a lead over the second")
            << ">-------$\nA: 3,1\nB: 1,1\nC: 5,1" << 3 << "Kid C is 2 squares ahead.";
    }

    void saysWhatFollowsFromATurn()
    {
        QFETCH(QString, file);
        QFETCH(int, turns);
        QFETCH(QString, told);
        VERIFY_CONTAINS(RaceWording().narrate(raceOf(file), turns).toString(), told);
    }

    void roundsBeginWithTheStarter()
    {
        QString order;
        for (const Turn& turn : raceOf(">*--------$\nA: 2,2\nB: 2,2\nC: 1,1,2\nfirst-to-roll: kid-C").turns())
            order += QString::number(turn.round) + "ABC"[static_cast<int>(turn.kid)];
        QCOMPARE(order, "1C1C1A1B2C2A2B");
    }

    void lettersTellKidsApartWhereInitialsDoNot()
    {
        const PerKid<QString> names{{"Cloud", "moon"}};
        QCOMPARE(RaceWording(names, Party(2)).badge(Kid::B), "M");
        QCOMPARE(RaceWording(names, Party(3)).badge(Kid::A), "A");
    }

    void moreDiceComeAfterThoseThatAreThere()
    {
        const Setup given = raceOf(">" + QString(60, u'-') + "$\nA: 1,2\nB: 3\nC: 4,5,6").setup();
        const Setup enough = withEnoughDice(given, fairDice(1));
        QVERIFY(Race(enough, Supply::Live).isFinished());
        for (const Kid kid : given.party)
            QVERIFY(std::ranges::equal(given.rolls[kid],
                                       std::span(enough.rolls[kid]).first(given.rolls[kid].size())));
        QCOMPARE(withEnoughDice(enough, fairDice(2)), enough);
        // A game of some 800 rounds.
        QVERIFY(
            Race(withNewDice(raceOf(">#####-#####-#####-#####-$").board(), {}, fairDice(1))).isFinished());
    }

    void newDiceFinishAnOrdinaryBoardAndEndOnAWall()
    {
        const DiceSource dice = fairDice(3);
        for (int game = 0; game < 50; ++game)
            QVERIFY(Race(withNewDice(raceOf(">---#<---X---<X<--#-$").board(), {}, dice)).isFinished());
        QVERIFY(!Race(withNewDice(raceOf("><<<<<<$").board(), {}, dice)).isFinished());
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
