#include "model/race/formats/OddsWording.h"
#include "model/race/formats/RaceText.h"
#include "model/race/rules/Design.h"
#include "tests/support/Checks.h"

#include <cmath>

using namespace parlour;
using namespace parlour::race;

namespace {

Board boardOf(const QString& text)
{
    return RaceText::readBoard(Scanner(text)).value();
}

/// The mean of some samples, which knows its own error.
struct Sample {
    double sum = 0;
    double squares = 0;
    double count = 0;

    void add(double value)
    {
        sum += value;
        squares += value * value;
        ++count;
    }
    /// Within four standard errors.
    bool agreesWith(double exact) const
    {
        const double mean = sum / count;
        return std::abs(mean - exact) <= 4 * std::sqrt((squares / count - mean * mean) / count) + 1e-9;
    }
};

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void agreeWithRacesThatArePlayed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("the first") << ">---#<---X---<X<--#-$";
        QTest::newRow("sleepy") << ">XX<XXX<<X-X$";
        QTest::newRow("a late trap") << ">------------##<-$";
    }

    void agreeWithRacesThatArePlayed()
    {
        QFETCH(QString, text);
        const Board board = boardOf(text);
        const Odds odds = *Odds::of(board);
        const DiceSource dice = fairDice(7);
        Sample wins, rounds, overByMedian, landings, winsAfterThree;
        int shortest = 1000;
        const double median = odds.roundWhenOver(0.5);
        PerKid<Standing> afterThree;
        for (int game = 0; game < 12'000; ++game) {
            const Race race(withNewDice(board, dice));
            const int length = race.rounds();
            wins.add(race.winner() == Kid::A);
            rounds.add(length);
            overByMedian.add(length <= median);
            landings.add(static_cast<double>(std::ranges::count_if(
                race.turns(), [](const Turn& turn) { return turn.move && turn.move->landed == Square{5}; })));
            shortest = std::min(shortest, length);
            if (race.standings(3)[Kid::A].square == Square{8} &&
                (winsAfterThree.count == 0 || race.standings(3) == afterThree)) {
                afterThree = race.standings(3);
                winsAfterThree.add(race.winner() == Kid::A);
            }
        }
        QVERIFY(wins.agreesWith(odds.chance(Kid::A)));
        QVERIFY(rounds.agreesWith(odds.meanRounds()));
        QVERIFY(overByMedian.agreesWith(odds.shareOver(median)));
        QVERIFY(odds.shareOver(median - 1) < 0.5 && odds.shareOver(median) >= 0.5);
        QVERIFY(landings.agreesWith(odds.landings()[5]));
        QCOMPARE(odds.shortestGame(), shortest);
        if (winsAfterThree.count > 0)
            QVERIFY(winsAfterThree.agreesWith(*chanceOfA(board, afterThree, Kid::B)));
    }

    void knowTheChanceFromAMoment()
    {
        // Only a 6 finishes from square 1. Whoever rolls first wins 6 times in 11, and a kid who has to wait
        // rolls second.
        const Board board = boardOf(">X<<<<<$");
        const Board plain = boardOf(">-<<<<<$");
        const Standing ready{{1}};
        QCOMPARE(*chanceOfA(plain, {{ready, ready}}, Kid::A), 6.0 / 11);
        QCOMPARE(*chanceOfA(plain, {{ready, ready}}, Kid::B), 5.0 / 11);
        QCOMPARE(*chanceOfA(board, {{Standing{{1}, true}, ready}}, Kid::A), 5.0 / 11);
    }

    void copeWithAGameThatOutlastsAnyInteger()
    {
        // Each of the 166 gaps takes a 6, and a kid who has passed them all finishes with any roll.
        const Odds odds = *Odds::of(boardOf(">" + QString("#####-").repeated(166) + "$"));
        QCOMPARE(odds.lengthDoubt(), 0.0);
        QCOMPARE(odds.shortestGame(), 167);
        QVERIFY(std::abs(odds.meanRounds() / (0.6 * std::pow(6.0, 166)) - 1) < 1e-10);
        QVERIFY(std::abs(odds.roundWhenOver(0.5) / odds.meanRounds() - std::log(2.0)) < 1e-10);
    }

    void sayHowCloseTheyAreWhenTheBudgetRunsOut()
    {
        const Board board = boardOf(">" + QString(150, u'-') + QString("#####-").repeated(6) + "$");
        const Odds exact = *Odds::of(board);
        const Odds rough = *Odds::of(board, {}, 1e6);
        QCOMPARE(OddsWording::doubt(exact), "");
        VERIFY_CONTAINS(OddsWording::doubt(rough), "may be off by about");
        QVERIFY(std::abs(rough.meanRounds() / exact.meanRounds() - 1) <= rough.lengthDoubt());
        QVERIFY(std::abs(rough.chance(Kid::A) - exact.chance(Kid::A)) <= rough.chanceDoubt());
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!Odds::of(boardOf(">--$"), stop.get_token()));
    }

    void findAWall()
    {
        QVERIFY(!findWall(boardOf("><<<<<X#####$")));
        QVERIFY(findWall(boardOf(">-#<#<#<<$")) == Wall({2}, {8}));
    }

    void aSurpriseHasTheLengthThatWasAskedFor()
    {
        const DiceSource dice = fairDice(2);
        for (int board = 0; board < 30; ++board) {
            const auto length = static_cast<GameLength>(board % 3);
            const double mean = Odds::of(surpriseBoard(length, dice))->meanRounds();
            QVERIFY(mean >= meanRoundsFor(length).first && mean <= meanRoundsFor(length).second);
        }
    }
};

QTEST_GUILESS_MAIN(OddsTest)
#include "OddsTest.moc"
