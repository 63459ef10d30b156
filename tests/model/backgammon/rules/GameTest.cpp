#include "model/backgammon/rules/Game.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void scoresAWin_data()
    {
        QTest::addColumn<int>("rearmost");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("cube");
        QTest::addColumn<bool>("jacoby");
        QTest::addColumn<int>("points");
        QTest::newRow("one is off") << 24 << 14 << 1 << false << 1;
        QTest::newRow("gammon") << 18 << 15 << 1 << false << 2;
        QTest::newRow("in the winner's home") << 19 << 15 << 1 << false << 3;
        QTest::newRow("on the bar, cube on 4") << 25 << 15 << 4 << false << 12;
        QTest::newRow("Jacoby") << 18 << 15 << 1 << true << 1;
        QTest::newRow("Jacoby, once doubled") << 18 << 15 << 2 << true << 4;
    }

    void scoresAWin()
    {
        QFETCH(int, rearmost);
        QFETCH(int, left);
        QFETCH(int, cube);
        QFETCH(bool, jacoby);
        Game game = Game::at({});
        game.position.place(Side::White, Point(2), 1);
        game.position.place(Side::Red, Point(rearmost), left);
        game.terms.hasJacoby = jacoby;
        game.cube = cube > 1 ? Cube{cube, Side::Red} : Cube();
        QTEST(game.played(std::array{Step{Point(2), Point::off(), Die(2)}}).finalScore()[Side::White],
              "points");
    }

    void theCubeChangesHands()
    {
        QVERIFY(Game().whyNoDouble() == CubeRefusal::NotNow);
        const Game taken = Game::at(Position::start()).doubled().taken();
        QVERIFY(taken.cube == Cube(2, Side::Red) && taken.whyNoDouble() == CubeRefusal::NotOwner);
        QCOMPARE(taken.played({}).doubled().dropped().finalScore()[Side::Red], 2);
    }

    void thereIsOneCrawfordGame()
    {
        const Game crawford = Game{.terms = {3}}.resigned(Side::Red, Margin::Gammon).next();
        QVERIFY(crawford.withRoll(Side::Red, std::nullopt).whyNoDouble() == CubeRefusal::Crawford);
        const Game later = crawford.resigned(Side::White, Margin::Gammon).next();
        QVERIFY(!later.isCrawford);
        QVERIFY(later.resigned(Side::White, Margin::Single).matchWinner() == Side::Red);
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "GameTest.moc"
