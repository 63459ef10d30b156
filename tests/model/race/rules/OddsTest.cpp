#include "model/race/formats/OddsWording.h"
#include "model/race/formats/RaceText.h"
#include "model/race/rules/Dealing.h"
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
        QTest::addColumn<int>("kids");
        QTest::addColumn<int>("starter");
        QTest::newRow("the first") << ">---#<---X---<X<--#-$" << 2 << 0;
        QTest::newRow("sleepy") << ">XX<XXX<<X-X$" << 2 << 0;
        QTest::newRow("a late trap") << ">------------##<-$" << 2 << 0;
        QTest::newRow("a party") << ">--+#<--*-X---<X*<+-#--$" << 4 << 0;
        QTest::newRow("rolls that come round, and B starts") << ">-*-*<<*--#*<X--+<-$" << 3 << 1;
    }

    void agreeWithRacesThatArePlayed()
    {
        QFETCH(QString, text);
        const Board board = boardOf(text);
        QFETCH(int, kids);
        QFETCH(int, starter);
        const Party party(kids, allKids[starter]);
        const Odds odds = *Odds::of(board, party);
        const DiceSource dice = fairDice(7);
        Sample wins, rounds, overByMedian, landings, winsAfterThree;
        int shortest = 1000;
        const double median = odds.roundWhenOver(0.5);
        PerKid<Standing> afterThree;
        Party dueAfterThree;
        for (int game = 0; game < 12'000; ++game) {
            const Race race(withNewDice(board, party, dice));
            const int length = race.rounds();
            wins.add(race.winner() == Kid::A);
            rounds.add(length);
            overByMedian.add(length <= median);
            landings.add(static_cast<double>(std::ranges::count_if(
                race.turns(), [](const Turn& turn) { return turn.move && turn.move->landed == Square{5}; })));
            shortest = std::min(shortest, length);
            if (race.turnCount() > 3 && race.standings(3)[Kid::A].square == Square{8} &&
                (winsAfterThree.count == 0 || race.standings(3) == afterThree)) {
                afterThree = race.standings(3);
                dueAfterThree = party.startingWith(race.dueAfter(3));
                winsAfterThree.add(race.winner() == Kid::A);
            }
        }
        QVERIFY(wins.agreesWith(odds.chances()[Kid::A]));
        QVERIFY(rounds.agreesWith(odds.meanRounds()));
        QVERIFY(overByMedian.agreesWith(odds.shareOver(median)));
        QVERIFY(odds.shareOver(median - 1) < 0.5 && odds.shareOver(median) >= 0.5);
        QVERIFY(landings.agreesWith(odds.landings()[5]));
        QCOMPARE(odds.shortestGame(), shortest);
        if (winsAfterThree.count > 0)
            QVERIFY(winsAfterThree.agreesWith((*chancesFrom(board, dueAfterThree, afterThree))[Kid::A]));
    }

    void knowTheChanceFromAMoment()
    {
        // Only a 6 finishes from square 1. Whoever rolls first wins 6 times in 11, and a kid who has to wait
        // rolls second.
        const Board board = boardOf(">X<<<<<$");
        const Board plain = boardOf(">-<<<<<$");
        const Standing ready{{1}};
        QCOMPARE((*chancesFrom(plain, Party(2), {{ready, ready}}))[Kid::A], 6.0 / 11);
        QCOMPARE((*chancesFrom(plain, Party(2, Kid::B), {{ready, ready}}))[Kid::A], 5.0 / 11);
        QCOMPARE((*chancesFrom(board, Party(2), {{Standing{{1}, true}, ready}}))[Kid::A], 5.0 / 11);
        QCOMPARE((*chancesFrom(plain, Party(3, Kid::C), {{ready, ready, ready}}))[Kid::B], 25.0 / 91);
        // A kid who is about to roll again gets to the finish in this very turn.
        QCOMPARE((*chancesFrom(boardOf(">*<<<<<$"), Party(2, Kid::B), {{ready, ready}}))[Kid::B], 1.0);
    }

    void onlyWhatIsCertainReadsAsCertain()
    {
        const Chances chances = Odds::of(boardOf(">*****$"), Party(3))->chances();
        QCOMPARE(OddsWording::percent(chances[Kid::A]), "100%");
        QCOMPARE(OddsWording::percent(chances[Kid::C]), "0%");
        QCOMPARE(OddsWording::percent(3e-6), "<0.1%");
        QCOMPARE(OddsWording::percent(0.9999), ">99.9%");
    }

    void aTallySettlesOnThem()
    {
        constexpr int games = 40'000;
        const Board board = boardOf(">--+#<--*-X---<X*<+-#--$");
        const Odds odds = *Odds::of(board, Party(4, Kid::C));
        const LengthScale scale = LengthScale::fitting(odds);
        const DiceSource dice = fairDice(5);
        const Tally tally = Tally()
                                .afterPlaying(10, board, odds.party(), scale, dice)
                                .afterPlaying(games - 10, board, odds.party(), scale, dice);
        const auto isNear = [](int count, double share) {
            return std::abs(count - games * share) <= 4 * std::sqrt(games * share * (1 - share)) + 1e-6;
        };
        QCOMPARE(tally.games, games);
        for (const Kid kid : allKids)
            QVERIFY(isNear(tally.wins[kid], odds.chances()[kid]));
        for (int bar = 0; bar < scale.bars; ++bar)
            QVERIFY(isNear(tally.lengths[bar], scale.share(odds, bar)));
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
        const Odds rough = *Odds::of(board, {}, {}, 1e6);
        QCOMPARE(OddsWording::doubt(exact), "");
        VERIFY_CONTAINS(OddsWording::doubt(rough), "may be off by about");
        QVERIFY(std::abs(rough.meanRounds() / exact.meanRounds() - 1) <= rough.lengthDoubt());
        QVERIFY(std::abs(rough.chances()[Kid::A] - exact.chances()[Kid::A]) <= rough.chanceDoubt());
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!Odds::of(boardOf(">--$"), {}, stop.get_token()));
    }

    void explainATrap_data()
    {
        QTest::addColumn<QString>("why");
        QTest::newRow("><<<<<X#####$") << "";
        QTest::newRow(">+######-$") << "";
        QTest::newRow(">+<<<<<<$") << "";
        QTest::newRow(">-#<#<#<<$") << "Nobody can finish this board. Squares 2 to 8 all send a kid back";
        QTest::newRow(">+---######-$") << "Nobody can finish this board. Squares 5 to 10";
        QTest::newRow(">+-<<<<<<-$")
            << "A kid can get stuck for ever. Squares 3 to 8 all send a kid back, and no roll hops over 6 "
               "squares. A kid on square 2 can get to no spring";
        QTest::newRow(">+*<<<<<<-$") << "A kid can get stuck for ever. Squares 3 to 8";
        QTest::newRow(">+######-<<<<<<$") << "Nobody can finish this board. Squares 9 to 14";
    }

    void explainATrap()
    {
        QFETCH(QString, why);
        const auto trap = findTrap(boardOf(QTest::currentDataTag()));
        QCOMPARE(trap.has_value(), !why.isEmpty());
        if (trap)
            VERIFY_CONTAINS(OddsWording::trap(*trap).toString(), why);
    }

    void aSurpriseHasTheLengthThatWasAskedFor()
    {
        const DiceSource dice = fairDice(2);
        for (int board = 0; board < 30; ++board) {
            const auto length = static_cast<GameLength>(board % 3);
            const Board surprise = surpriseBoard(length, dice);
            VERIFY_CONTAINS(RaceText::write(surprise), u'+');
            VERIFY_CONTAINS(RaceText::write(surprise), u'*');
            const double mean = Odds::of(surprise)->meanRounds();
            QVERIFY(mean >= meanRoundsFor(length).first && mean <= meanRoundsFor(length).second);
        }
    }
};

QTEST_GUILESS_MAIN(OddsTest)
#include "OddsTest.moc"
