#include "model/backgammon/analysis/Inquiry.h"
#include "model/backgammon/engine/Endgame.h"
#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/PlayWording.h"
#include "tests/support/Checks.h"
#include "tests/support/Stones.h"

#include <set>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Game shortRace()
{
    return Game::at(stonesOn({9, 8, 6, 5, 3, 2}, {8, 7, 6, 5, 4, 2}));
}

} // namespace

class RolloutTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairOfFirstRollsComesAsOftenAsItShould()
    {
        const auto codeOf = [](Roll roll) { return 10 * roll.high().pips() + roll.low().pips(); };
        std::multiset<int> firsts;
        std::multiset<std::pair<int, int>> pairs;
        for (int game = 0; game < 1296; ++game) {
            RolloutDice dice(5, game);
            const int first = codeOf(dice.next());
            pairs.insert({first, codeOf(dice.next())});
            if (game < 36)
                firsts.insert(first);
        }
        for (const Roll first : allRolls) {
            QCOMPARE(static_cast<double>(firsts.count(codeOf(first))), 36 * first.share());
            for (const Roll second : allRolls)
                QCOMPARE(static_cast<double>(pairs.count({codeOf(first), codeOf(second)})),
                         1296 * first.share() * second.share());
        }
    }

    void aSeedGivesTheSameFiguresInAnyPortionsAndWithAnyThreads()
    {
        Rollout atOnce(shippedWeights(), {{shortRace()}}, {.seed = 7, .threads = 1});
        Rollout inParts(shippedWeights(), {{shortRace()}}, {.seed = 7, .threads = 3});
        Rollout other(shippedWeights(), {{shortRace()}}, {.seed = 8});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(atOnce.play(50) && other.play(50) && inParts.play(20));
        QVERIFY(!inParts.play(20, {stop.get_token()}));
        QVERIFY(inParts.play(30));
        QVERIFY(inParts.mean(0).worth == atOnce.mean(0).worth);
        QVERIFY(inParts.standardError(0) == atOnce.standardError(0));
        QVERIFY(other.mean(0).worth != atOnce.mean(0).worth);
    }

    void theMarginsHoldTheExactValueAsOftenAsTheyClaim()
    {
        const std::array positions{
            stonesOn({6, 5, 4, 2, 1}, {6, 4, 4, 3, 1}), stonesOn({6, 6, 4, 3}, {6, 5, 3, 2, 1}),
            stonesOn({5, 4, 4, 2, 2, 1}, {6, 5, 4, 3}), stonesOn({6, 5, 3, 3, 2}, {5, 5, 4, 4, 2}),
            stonesOn({6, 4, 3, 2, 1}, {6, 5, 4, 2, 1})};
        // Each miss is counted in standard errors.
        std::vector<double> misses;
        for (const Position& position : positions) {
            for (const Game& game : {Game::at(position), afterTake(Game::at(position))}) {
                const double exact = Endgame(stakesOf(game)).beforeRoll(position, game.side).worth();
                for (int run = 0; run < 20; ++run) {
                    Rollout rollout(shippedWeights(), {{game, true}}, {.seed = misses.size()});
                    rollout.play(72);
                    misses.push_back(std::abs(rollout.mean(0).worth - exact) / rollout.standardError(0));
                }
            }
        }
        const auto shareWithin = [&misses](double errors) {
            const auto held = std::ranges::count_if(misses, [errors](double miss) { return miss <= errors; });
            return static_cast<double>(held) / static_cast<double>(misses.size());
        };
        // The shares of a normal distribution, give or take what 200 runs allow.
        QCOMPARE_LT(std::abs(shareWithin(Grounds::errorsInAMargin) - 0.95), 0.045);
        QCOMPARE_LT(std::abs(shareWithin(1) - 0.68), 0.1);
    }

    void aTruncatedGameEndsWithTheNetworksOpinion()
    {
        // One turn on, less the luck of that roll, is what a search of two rolls sees on average.
        const Game game = withoutCube(Game::at(Position::start()));
        Rollout rollout(shippedWeights(), {{game}}, {.mostTurns = 1});
        rollout.play(36);
        const Value searched =
            Searcher(shippedWeights()).beforeRoll(game.position, game.side, stakesOf(game), 2);
        const Value once = Searcher(shippedWeights()).beforeRoll(game.position, game.side, stakesOf(game), 1);
        QCOMPARE_LT(std::abs(rollout.mean(0).worth - searched.worth()), 1e-6);
        QCOMPARE_GT(std::abs(rollout.mean(0).worth - once.worth()), 1e-6);
    }

    void anInquiryGoesOnUntilTheAnswerIsClear()
    {
        const Game game = shortRace().withRoll(Side::White, Roll(Die(3), Die(2)));
        std::optional<Inquiry> inquiry = Inquiry(shippedWeights(), game).deepened();
        QCOMPARE(inquiry->grounds().depth, Depth::TwoPly);
        const Position worst = inquiry->plays().back().play.result;
        inquiry.emplace(inquiry->deepened());
        QCOMPARE(inquiry->grounds().depth, Depth::ThreePly);
        while (!inquiry->isDone())
            inquiry.emplace(inquiry->deepened({}, worst));

        const auto& plays = inquiry->plays();
        QCOMPARE_GE(inquiry->grounds().games, 324);
        QVERIFY(std::ranges::is_sorted(plays, std::greater(), &Candidate::equity));
        const auto chosen =
            std::ranges::find(plays, worst, [](const Candidate& each) { return each.play.result; });
        QCOMPARE(chosen->grounds.games, inquiry->grounds().games);
        QVERIFY(!chosen->isTooCloseToCall);
    }

    void aRolloutOfTheCubeAgreesWithTheExactTable()
    {
        const Game game = Game::at(stonesOn({6, 4, 3, 2, 1}, {6, 5, 4, 2, 1}));
        const CubeAdvice exact = Player(shippedWeights(), Level::Expert).weighCube(game);
        QVERIFY(exact.grounds.isExact);
        CubeStudy study(shippedWeights(), game);
        study.rollout().play(1296);
        const CubeAdvice rolledOut = study.result();
        QCOMPARE_LT(rolledOut.grounds.margin(), 0.015);
        QCOMPARE_LT(std::abs(rolledOut.ifKept - exact.ifKept), 0.015);
        QCOMPARE_LT(std::abs(rolledOut.ifTaken - exact.ifTaken), 0.015);
    }

    void aCallWithinTheMarginIsSaidToBeClose()
    {
        CubeAdvice advice{.chances = {0.76F},
                          .mayDouble = true,
                          .ifKept = 0.8,
                          .ifTaken = 1.001,
                          .isTakeTooCloseToCall = true};
        QCOMPARE(CubeWording().advice(shortRace(), advice).headline,
                 "White should double. Whether Red should take is too close to call.");
        advice = {.chances = {0.7F},
                  .mayDouble = true,
                  .ifKept = 0.6,
                  .ifTaken = 0.601,
                  .isDoubleTooCloseToCall = true};
        QCOMPARE(CubeWording().advice(shortRace(), advice).headline,
                 "Whether White should double is too close to call. If doubled, Red should take.");

        const Game game = Game::at(Position::start(), Side::White, Roll(Die(4), Die(3)));
        PlayStudy study(shippedWeights(), game, Player(shippedWeights(), Level::Expert).rank(game),
                        {.mostTurns = 6});
        study.rollout().play(8);
        const auto plays = study.result();
        QVERIFY(!plays[0].isTooCloseToCall && plays[1].isTooCloseToCall);
        VERIFY_CONTAINS(PlayWording({game, {plays[1], plays[0]}}).explanation().headline,
                        "are too close to call.");
    }
};

QTEST_GUILESS_MAIN(RolloutTest)
#include "RolloutTest.moc"
