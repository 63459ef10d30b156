#include "model/backgammon/engine/Resignation.h"

#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Stones.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

std::vector<int> many(int count, int point)
{
    return std::vector<int>(count, point);
}

/// White throws nothing but double sixes and hurries, and Red throws 2-1.
Victory withAllTheLuck(Game game)
{
    Player player(shippedWeights(), Level::Strong);
    while (!game.victory) {
        game =
            game.withRoll(game.side, game.side == Side::White ? Roll(Die(6), Die(6)) : Roll(Die(2), Die(1)));
        game = game.played(player.decide(game).steps);
    }
    return *game.victory;
}

} // namespace

class ResignationTest : public QObject {
    Q_OBJECT

private slots:
    void onlyACertainLossIsGivenUp_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<int>("margin");
        Game lastPoint = Game::at(stonesOn(many(15, 7), many(8, 1)));
        lastPoint.terms.length = 1;
        QTest::newRow("a double would do") << Game::at(stonesOn(many(4, 6), {1})) << 0;
        QTest::newRow("not even that") << Game::at(stonesOn(many(5, 1), {1})) << 1;
        QTest::newRow("the other may miss") << Game::at(stonesOn(many(5, 1), {6})) << 0;
        QTest::newRow("a shot is left") << Game::at(stonesOn(many(15, 24), {2})) << 0;
        QTest::newRow("a gammon") << Game::at(stonesOn(many(15, 13), {1, 1})) << 2;
        QTest::newRow("a backgammon") << Game::at(stonesOn(many(15, 20), {1, 1})) << 3;
        QTest::newRow("the dice decide the gammon") << Game::at(stonesOn(many(15, 7), many(8, 1))) << 0;
        QTest::newRow("but it would not count") << lastPoint << 1;
    }

    void onlyACertainLossIsGivenUp()
    {
        QFETCH(Game, game);
        QTEST(static_cast<int>(certainLoss(game).value_or(Margin())), "margin");
    }

    void noLuckSavesAGameThatIsGivenUp()
    {
        int givenUp = 0;
        for (const Position& position : positionsFromPlay(60, 3)) {
            if (const auto loss = certainLoss(Game::at(position))) {
                const Victory victory = withAllTheLuck(Game::at(position));
                QCOMPARE(victory.winner, Side::Red);
                QCOMPARE(victory.margin, *loss);
                ++givenUp;
            }
        }
        QCOMPARE_GT(givenUp, 20);
    }

    void aResignationHasToBeEnough()
    {
        Player player(shippedWeights(), Level::Expert);
        const Game gammoned = Game::at(stonesOn(many(15, 13), {1, 1}));
        QCOMPARE(player.decide(gammoned.offering(Margin::Single)).kind, Decision::Kind::Decline);
        QCOMPARE(player.decide(gammoned.offering(Margin::Gammon)).kind, Decision::Kind::Agree);
        QCOMPARE(player.decide(Game::at(Position::start()).offering(Margin::Single)).kind,
                 Decision::Kind::Agree);
    }
};

QTEST_GUILESS_MAIN(ResignationTest)
#include "ResignationTest.moc"
