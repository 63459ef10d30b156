#include "model/backgammon/engine/CubeModel.h"
#include "model/backgammon/engine/Endgame.h"
#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/Stones.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Game needing(int white, int red, const Position& position = Position::start(), bool isCrawford = false)
{
    Game game = Game::at(position);
    game.terms.length = 25;
    game.score = {{25 - white, 25 - red}};
    game.isCrawford = isCrawford;
    return game;
}

Game with(Game game, Cube cube)
{
    game.cube = cube;
    return game;
}

} // namespace

class CubeTest : public QObject {
    Q_OBJECT

private slots:
    void matchChancesAreNearTheRolledOutOnes_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<double>("percent");
        QTest::newRow("1 and 2, Crawford") << needing(1, 2, {}, true) << 67.7;
        QTest::newRow("1 and 3, Crawford") << needing(1, 3, {}, true) << 75.1;
        QTest::newRow("2 and 3") << needing(2, 3) << 60.0;
        QTest::newRow("4 and 2") << needing(4, 2) << 33.1;
        QTest::newRow("1 and 2, later") << needing(1, 2) << 51.2;
        QTest::newRow("2 and 7") << needing(2, 7) << 84.2;
        QTest::newRow("5 and 7") << needing(5, 7) << 62.7;
        QTest::newRow("level") << needing(9, 9) << 50.0;
    }

    void matchChancesAreNearTheRolledOutOnes()
    {
        QFETCH(Game, game);
        QFETCH(double, percent);
        QVERIFY(std::abs(100 * MatchTable::shipped().chance(game, Side::White) - percent) < 0.4);
    }

    void forMoneyTheLiveCubeFollowsJanowski()
    {
        // With W = 1.5 and L = 1.25, the take point is 0.75 / 3.25 and the cash point 2.25 / 3.25.
        const Stakes stakes = stakesOf(Game::at(Position::start()));
        const auto live = [&](float win) {
            return valueAtAGlance(stakes, Side::White, {{win, win / 2, 0, (1 - win) / 4, 0}, {1}, {1}})
                .worth();
        };
        // His cube may be turned without end, and ours five times.
        constexpr double tolerance = 0.005;
        QCOMPARE_LT(std::abs(live(0.75F / 3.25F) + 1), tolerance);
        QCOMPARE_LT(std::abs(live(2.25F / 3.25F) - 1), tolerance);
        QCOMPARE_LT(std::abs(live(1.5F / 3.25F)), tolerance);
    }

    void noEfficiencyMakesAGameWorthMoreThanAWin()
    {
        const Game centred = Game::at(Position::start());
        for (const Game& game : {centred, with(centred, {2, Side::White})}) {
            const double worth = valueAtAGlance(stakesOf(game), Side::White, {{0.85F}, {2}, {2}}).worth();
            QCOMPARE(worth, static_cast<double>(game.cube.value));
        }
    }

    void anOccasionSaysHowADoubleDiffersFromARedoubleForMoney_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<Occasion>("occasion");
        const Game money = Game::at(Position::start());
        Game jacoby = money;
        jacoby.terms.hasJacoby = true;
        const Cube owned{2, Side::White};
        QTest::newRow("a redouble for money") << with(money, owned) << Occasion{};
        QTest::newRow("a first double") << money << Occasion{{0, 0, 0, 1}};
        QTest::newRow("it wakes the gammons") << jacoby << Occasion{{0.5F, 0.5F, 0, 1}};
        QTest::newRow("it kills them") << with(needing(3, 3), owned) << Occasion{{-0.5F, -0.5F, 0, 0}};
        QTest::newRow("nothing to lose") << with(needing(3, 2), owned) << Occasion{{-0.47F, 0, -1, 0}};
    }

    void anOccasionSaysHowADoubleDiffersFromARedoubleForMoney()
    {
        QFETCH(Game, game);
        QFETCH(Occasion, occasion);
        const Stakes stakes = stakesOf(game);
        for (const Respect respect : allRespects)
            QCOMPARE_LT(std::abs(stakes.occasion(Side::White, stakes.cube())[respect] - occasion[respect]),
                        0.02F);
    }

    // GNU Backgammon says the same of both.
    void aRedoubleAndAShortMatchAreJudgedRightly()
    {
        const auto advice = [](QStringView id) {
            return Player(shippedWeights(), Level::Expert).weighCube(GameText::read(id).value().value);
        };
        QVERIFY(!advice(u"zGYA4E5jd5KIAA:AQEzAgAAAAAE").shouldDouble());
        const CubeAdvice atThreeAway = advice(u"WCdmMFA2R+IYCA:MAFgAAAAAAAE");
        QCOMPARE_LT(atThreeAway.ifTaken, 1.05);
        QEXPECT_FAIL("", "The search finds 1.03, where a rollout finds 0.94 and GNU Backgammon 0.91",
                     Continue);
        QVERIFY(atThreeAway.shouldTake());
    }

    void gammonsCountByTheScore()
    {
        const Payoffs leader = stakesOf(needing(1, 2, Position::start(), true)).payoffs(Side::White);
        QCOMPARE(leader.gammon, 0.0);
        QCOMPARE(leader.gammonLoss, 2.0);
    }

    void advice_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<bool>("doubles");
        QTest::addColumn<bool>("takes");
        const Position likely = stonesOn({5, 2}, {1});
        const Position threeRolls = stonesOn({1, 1, 1, 1, 1, 1}, {1, 1, 1, 1, 1, 1});
        const Position gammon = stonesOn({1, 1}, std::vector<int>(15, 13));
        Game jacoby = Game::at(gammon);
        jacoby.terms.hasJacoby = true;
        QTest::newRow("the start") << Game::at(Position::start()) << false << true;
        QTest::newRow("19 last rolls win") << Game::at(likely) << true << true;
        QTest::newRow("17 do") << Game::at(stonesOn({4, 3}, {1})) << false << true;
        QTest::newRow("three rolls each") << Game::at(threeRolls) << true << false;
        QTest::newRow("four rolls each")
            << Game::at(stonesOn(std::vector<int>(8, 1), std::vector<int>(8, 1))) << true << true;
        QTest::newRow("too good") << Game::at(gammon) << false << false;
        QTest::newRow("unless by Jacoby") << jacoby << true << false;
        QTest::newRow("Red owns the cube") << with(Game::at(likely), {2, Side::Red}) << false << true;
        QTest::newRow("Crawford") << needing(3, 1, likely, true) << false << true;
        QTest::newRow("trailing after Crawford") << needing(3, 1) << true << true;
        QTest::newRow("but not when all is lost")
            << needing(5, 1, stonesOn(std::vector<int>(14, 6), {1})) << false << true;
        QTest::newRow("a win is the match anyway")
            << with(needing(2, 5, likely), {2, Side::White}) << false << true;
        QTest::newRow("a drop is the match")
            << with(needing(3, 2, threeRolls), {2, Side::White}) << true << false;
        QTest::newRow("the largest cube")
            << with(Game::at(likely), {Cube::largest, Side::White}) << false << true;
    }

    void advice()
    {
        QFETCH(Game, game);
        const CubeAdvice advice = Player(shippedWeights(), Level::Expert).weighCube(game);
        QTEST(advice.shouldDouble(), "doubles");
        QTEST(advice.shouldTake(), "takes");
    }

    void aShortBearOffIsExact()
    {
        // Two rolls each. White is off first with a double, or else unless Red throws one; after five
        // sixths of White's rolls, Red has one chance in six, and no use for the cube.
        const Game game = Game::at(stonesOn({1, 1, 1, 1}, {1, 1, 1, 1}));
        const CubeAdvice advice = Player(shippedWeights(), Level::Expert).weighCube(game);
        QVERIFY(advice.grounds.isExact);
        QCOMPARE(advice.ifKept, 2 * 31.0 / 36 - 1);
        QCOMPARE(advice.ifTaken, 2 * advice.ifKept);
    }

    void theExactTableAgreesWithASearchToTheEnd()
    {
        // Red redoubles on some last rolls.
        const Game game = Game::at(stonesOn({6, 1}, {5, 2}));
        for (const Game& each : {game, afterTake(game), needing(2, 4, game.position)}) {
            const Stakes stakes = stakesOf(each);
            const double searched =
                Searcher(shippedWeights()).beforeRoll(game.position, Side::White, stakes, 4).worth();
            QCOMPARE_LT(std::abs(Endgame(stakes).beforeRoll(game.position, Side::White).worth() - searched),
                        1e-3);
        }
    }

    void everyScoreAndCubeGivesFiniteAdvice()
    {
        Search search(shippedWeights());
        for (const int length : {1, 2, 7, 64, 65, 1000}) {
            for (const int lead : {0, length / 2, length - 1, length}) {
                for (const int value : {1, 4, 64, Cube::largest}) {
                    for (const Side side : bothSides) {
                        Game game = with(Game::at(Position::start(), side), {value, side});
                        game.terms.length = length;
                        game.score[Side::White] = lead;
                        const CubeAdvice advice = adviseOnCube(search, game, Depth::Glance);
                        QVERIFY(std::isfinite(advice.ifKept + advice.ifTaken +
                                              stakesOf(game).payoffs(side).equity(advice.chances)));
                    }
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(CubeTest)
#include "CubeTest.moc"
