#include "model/backgammon/engine/Player.h"
#include "model/backgammon/engine/Stakes.h"
#include "model/backgammon/formats/ShippedWeights.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void eachPlyAddsEveryRoll()
    {
        Search search(shippedWeights());
        const auto outlook = search.lookAhead({Position::start(), Side::White, {}}, {}, Depth::TwoPly,
                                              Search::Until::GameIsOver);
        QCOMPARE(outlook.value().next.size(), allRolls.size());
        double wins = 0;
        for (std::size_t index = 0; index < allRolls.size(); ++index) {
            const Outlook& reply = outlook->next[index];
            QCOMPARE(reply.side, Side::Red);
            QCOMPARE(reply.next.size(), allRolls.size());
            QVERIFY(reply.next.front().next.empty());
            wins += (1 - reply.chances.win) * (allRolls[index].isDouble() ? 1 : 2) / 36.0;
        }
        QCOMPARE_LT(std::abs(outlook->chances.win - wins), 1e-5);
    }

    void aStoppedSearchGivesNothingHalfDone()
    {
        std::stop_source stop;
        Search search(shippedWeights(), stop.get_token());
        stop.request_stop();
        QVERIFY(!search.lookAhead({Position::start(), Side::White, {}}, {}, Depth::OnePly,
                                  Search::Until::GameIsOver));
    }

    void aStoppedPlayerAnswersFromAGlance()
    {
        const Game game = Game::at(Position::start(), Side::White, Roll(Die(4), Die(3)));
        const auto thorough = Player(shippedWeights(), Level::Expert).rank(game);
        std::stop_source stop;
        stop.request_stop();
        const auto hasty = Player(shippedWeights(), Level::Expert, stop.get_token()).rank(game);
        QCOMPARE(thorough.front().depth, Depth::TwoPly);
        QCOMPARE(hasty.front().depth, Depth::Glance);
        QCOMPARE(hasty.size(), thorough.size());
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "SearchTest.moc"
