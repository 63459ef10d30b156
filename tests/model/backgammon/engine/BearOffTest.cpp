#include "model/backgammon/engine/BearOff.h"

#include "model/backgammon/rules/Plays.h"
#include "tests/support/Stones.h"

#include <QTest>

#include <random>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

class BearOffTest : public QObject {
    Q_OBJECT

private slots:
    void lastRolls_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<int>("ways");
        QTest::newRow("one on the 6") << stonesOn({6}, {1}) << 27;
        QTest::newRow("5 and 2") << stonesOn({5, 2}, {1}) << 19;
        QTest::newRow("4 and 3") << stonesOn({4, 3}, {1}) << 17;
        QTest::newRow("two on the 6") << stonesOn({6, 6}, {1}) << 4;
        QTest::newRow("four on the 1") << stonesOn({1, 1, 1, 1}, {1}) << 6;
        QTest::newRow("five on the 1") << stonesOn({1, 1, 1, 1, 1}, {1}) << 0;
    }

    void lastRolls()
    {
        QFETCH(Position, position);
        QFETCH(int, ways);
        QVERIFY(std::abs(36 * BearOff::table().after(position, Side::Red).flipped().win -
                         static_cast<float>(ways)) < 1e-4);
    }

    // With an empty home at 0, only the true means satisfy this.
    void eachMeanIsOneRollMoreThanThatOfTheBestPlays()
    {
        const BearOff& table = BearOff::table();
        std::mt19937 random(1);
        for (int sample = 0; sample < 300; ++sample) {
            std::vector<int> stones(1 + sample % 15);
            std::ranges::generate(stones, [&] { return sample == 14 ? 6 : 1 + random() % 6; });
            const Position home = stonesOn(stones, {1});
            double mean = 1;
            for (const Roll roll : allRolls) {
                const auto meanAfter = [&](const Play& play) {
                    return table.meanRolls(play.result, Side::White);
                };
                mean += roll.share() *
                        meanAfter(std::ranges::min(legalPlays(home, Side::White, roll), {}, meanAfter));
            }
            QVERIFY(std::abs(table.meanRolls(home, Side::White) - mean) < 1e-4);
        }
        QCOMPARE(table.meanRolls({}, Side::White), 0.0);
    }

    void itLeavesLikelyGammonsAndStragglersToTheNetwork()
    {
        const std::vector<int> all(15, 6);
        QVERIFY(BearOff::covers(stonesOn(all, std::vector<int>(9, 1))));
        QVERIFY(!BearOff::covers(stonesOn(all, std::vector<int>(8, 1))));
        QVERIFY(!BearOff::covers(stonesOn({7}, {1})));
    }
};

QTEST_GUILESS_MAIN(BearOffTest)
#include "BearOffTest.moc"
