#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/RandomGames.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void eachPlyAddsEveryRoll()
    {
        const Stakes stakes = stakesOf({});
        const Position position = positionsFromPlay(1, 1)[6];
        Search search(shippedWeights());
        Searcher alone(shippedWeights());
        for (const Depth depth : {Depth::OnePly, Depth::TwoPly, Depth::ThreePly}) {
            double worth = 0;
            for (const Roll roll : allRolls)
                worth += roll.share() *
                         alone.bestReply(position, Side::White, roll, stakes, static_cast<int>(depth) - 1)
                             .value.worth();
            QCOMPARE(search.beforeRoll(position, Side::White, stakes, depth).value().worth(), worth);
        }
    }

    void theMasterLooksThreeRollsAhead()
    {
        const Game game = Game::at(Position::start(), Side::White, Roll(Die(3), Die(1)));
        const auto plays = Player(shippedWeights(), Level::Master).rank(game);
        QCOMPARE(plays[0].grounds.depth, Depth::ThreePly);
        QCOMPARE(plays[1].grounds.depth, Depth::ThreePly);
        QCOMPARE(plays.back().grounds.depth, Depth::Glance);
    }

    void aStoppedSearchGivesNothingHalfDone()
    {
        std::stop_source stop;
        Search search(shippedWeights(), stop.get_token());
        stop.request_stop();
        QVERIFY(!search.beforeRoll(Position::start(), Side::White, stakesOf({}), Depth::OnePly));
    }

    void aStoppedPlayerAnswersFromAGlance()
    {
        const Game game = Game::at(Position::start(), Side::White, Roll(Die(4), Die(3)));
        const auto thorough = Player(shippedWeights(), Level::Expert).rank(game);
        std::stop_source stop;
        stop.request_stop();
        const auto hasty = Player(shippedWeights(), Level::Expert, stop.get_token()).rank(game);
        QCOMPARE(thorough.front().grounds.depth, Depth::TwoPly);
        QCOMPARE(hasty.front().grounds.depth, Depth::Glance);
        QCOMPARE(hasty.size(), thorough.size());
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "SearchTest.moc"
