#include "app/trainer/Training.h"

#include "app/trainer/Hindsight.h"
#include "app/trainer/MatchPlay.h"
#include "app/trainer/Whitening.h"
#include "model/backgammon/engine/CubeModel.h"
#include "model/backgammon/engine/Inputs.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomGames.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Plan smallPlan(quint64 seed = 1)
{
    return {seed, 48, {{{{16}, {16}, {16}}}}, {}, Targets::Sampled, 6e-4, 1e-5, 16};
}

Opinion opinionOf(const Student& network, const Position& position)
{
    Pass pass;
    encode(position, Side::White, pass.inputs.front());
    return network.evaluate(pass);
}

double lossOf(const Student& network, const Sample& sample)
{
    const Opinion opinion = opinionOf(network, sample.position);
    const auto said = std::bit_cast<decltype(chanceEmphases)>(opinion.chances);
    const auto truth = std::bit_cast<decltype(chanceEmphases)>(sample.truth);
    double sum = 0;
    for (std::size_t index = 0; index < truth.size(); ++index)
        sum -= chanceEmphases[index] *
               (truth[index] * std::log(said[index]) + (1 - truth[index]) * std::log(1 - said[index]));
    for (const CubeLesson& lesson : sample.cubes)
        sum += cubeEmphasis * lesson.loss(opinion);
    return sum;
}

/// For Red, which is about to roll and needs five points where White needs three.
constexpr Opinion lively{
    {0.6F, 0.2F, 0.01F, 0.1F, 0}, {0.8F, {{0.3F, -0.1F, -0.2F, 0.1F}}}, {0.5F, {{-0.2F, 0.1F, 0.1F, -0.1F}}}};

std::array<CubeLesson, 3> livelyLessons()
{
    Game game = Game::at(Position::start());
    game.terms.length = 5;
    game.score[Side::White] = 2;
    const Stakes stakes = stakesOf(game);
    const Value value = valueAtAGlance(stakes, Side::Red, lively);
    const auto lesson = [&](Turned cube) { return CubeLesson(stakes, cube, Side::Red, value); };
    return {lesson(stakes.cube()), lesson({1, Side::White}), lesson({1, Side::Red})};
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void theGradientIsTheSlopeOfTheLoss()
    {
        Random random(1);
        Student network = randomStudent({32, 16, 16}, random);
        const Sample sample{positionsFromPlay(1, 1)[9], {0.9F, 0.3F, 0.1F, 0.05F, 0}, livelyLessons()};
        Floats gradient(network.weights().size());
        addGradient(network, sample, gradient);

        constexpr float nudge = 5e-4F;
        int steep = 0;
        for (std::size_t index = 0; index < gradient.size(); index += 7) {
            const float weight = std::exchange(network.weights()[index], network.weights()[index] + nudge);
            const double above = lossOf(network, sample);
            network.weights()[index] = weight - nudge;
            const double below = lossOf(network, sample);
            network.weights()[index] = weight;
            QVERIFY(std::abs((above - below) / (2 * nudge) - gradient[index]) < 5e-3);
            steep += std::abs(gradient[index]) > 0.02F ? 1 : 0;
        }
        QVERIFY(steep > 20);
    }

    void aCubeLessonIsMetByTheOpinionThatGivesItsWorth()
    {
        for (const CubeLesson& lesson : livelyLessons()) {
            QCOMPARE_LT(lesson.loss(lively.flipped()), 1e-10F);
            QCOMPARE_GT(lesson.loss(lively), 1e-4F);
        }
    }

    void learningLessensTheSurprise()
    {
        Random random(1);
        Student network = randomStudent({32}, random);
        std::vector<Sample> samples;
        for (const Position& position : positionsFromPlay(1, 1))
            samples.push_back(
                {position, {position.pips(Side::White) < position.pips(Side::Red) ? 0.9F : 0.1F}});
        const double first = learn(network, samples, 60, 3e-3F, random);
        QCOMPARE_LT(learn(network, samples, 1, 3e-3F, random), first / 3);
    }

    void whiteningDividesByTheInputsProducts()
    {
        // The products are {{2, 1}, {1, 2}}, and {{1.1, 0.5}, {0.5, 1.1}} once scaled and damped.
        Whitening whitening(2);
        for (const std::vector<int>& places : {std::vector{0}, {1}, {0, 1}}) {
            Sparse input{};
            for (const int place : places)
                input.add(place, 1);
            whitening.observe(input);
        }
        whitening.settle();

        constexpr int width = 2 * blockSize;
        Floats slope(std::size_t{2} * width);
        slope[width - 1] = 1.1F * 3 + 0.5F * -2;
        slope.back() = 0.5F * 3 + 1.1F * -2;
        Floats whitened;
        whitening.apply(slope.data(), width, whitened);
        QCOMPARE(whitened[width - 1], 3.F);
        QCOMPARE(whitened[2 * width - 1], -2.F);
        QCOMPARE(std::ranges::count(whitened, 0.F), std::ssize(whitened) - 2);
    }

    void aWidenedNetworkKeepsItsOpinions()
    {
        Random random(1);
        const Student narrow = randomStudent({32, 16}, random);
        const Student wide = widened(narrow, {64, 48}, random);
        QCOMPARE(wide.hidden(), Widths({64, 48}));
        for (const Position& position : positionsFromPlay(1, 1))
            QCOMPARE(opinionOf(wide, position).chances.win, opinionOf(narrow, position).chances.win);
        QVERIFY(!fitsInto({32, 16}, {16, 48}) && !fitsInto({32, 16}, {32, 16, 16}));
    }

    void anExactSampleIsTheMeanOfAllRolls()
    {
        const Samples samples = playGames(shippedWeights(), 1, Targets::Exact, Random(1));
        Searcher searcher(shippedWeights());
        const Stakes cubeless = stakesOf(withoutCube({}));
        QVERIFY(samples[Duty::Contact].size() > 10);
        for (const Sample& sample : samples[Duty::Contact]) {
            Value ahead;
            for (const Roll roll : allRolls)
                ahead.add(searcher.choose(sample.position, Side::Red, roll, cubeless, wideReach).value,
                          roll.share());
            QCOMPARE_LT(std::abs(Payoffs().equity(sample.truth) + ahead.worth()), 1e-4);
        }
    }

    void aSurpriseIsPassedBackWhileThePlayIsGood()
    {
        const auto moment = [](float said, float truth) {
            return Moment{{{}, {truth}, livelyLessons()}, {{said}}};
        };
        std::array game{moment(0.5F, 0.5F), moment(0.5F, 0.5F), moment(0.5F, 0.5F), moment(0.5F, 0.7F)};
        game[1].follows = false;
        game[3].isTurned[0] = true;
        const auto before = game;
        addHindsight(game, 0.5F);

        // The sides take turns, so good news for one is bad news for the one before.
        QCOMPARE(game[2].sample.truth.win, 0.4F);
        QCOMPARE(game[1].sample.truth.win, 0.55F);
        QCOMPARE(game[0].sample.truth.win, 0.5F);
        const auto missOf = [](const Moment& each, int cube) {
            return each.sample.cubes[cube].miss(each.opinion);
        };
        QCOMPARE(missOf(game[2], 0), missOf(before[2], 0));
        QCOMPARE(missOf(game[2], 1), missOf(before[2], 1) - missOf(before[3], 1) / 2);
    }

    void exactTargetsTeachSeveralPlaysOfOneRollInARace()
    {
        const auto areRivals = [](const Sample& one, const Sample& other) {
            return one.position != other.position &&
                   one.position.pips(Side::White) == other.position.pips(Side::White) &&
                   one.position.pips(Side::Red) == other.position.pips(Side::Red);
        };
        const auto hasRivals = [&](Targets targets) {
            const auto races = playGames(shippedWeights(), 4, targets, Random(1))[Duty::Race];
            return std::ranges::adjacent_find(races, areRivals) != races.end();
        };
        QVERIFY(hasRivals(Targets::Exact));
        QVERIFY(!hasRivals(Targets::Sampled));
    }

    void aMeasuredScoreIsNearItsKnownChance()
    {
        // The trailer wins the match with a gammon, or with a plain win and then the next game.
        const double chance =
            measureChance(shippedWeights(), MatchTable({}), {1, 2, true}, 30, {.mostTurns = 4});
        QCOMPARE_LT(std::abs(chance - 0.677), 0.015);
        QVERIFY(sourceOf({{{{1, 2, true}, 0.677}}}).endsWith("\n{{1, 2, true}, 0.67700},\n"));
    }

    void aSeedGivesTheSameWeightsThroughStopsAndWithAnyThreads()
    {
        Training straight(smallPlan());
        straight.playRound(1);
        const QByteArray checkpoint = straight.checkpoint();
        const std::string early = writeWeights(straight.weights());
        Training resumed(smallPlan());
        QCOMPARE(errorText(resumed.resume(checkpoint)), "");
        while (!straight.isDone()) {
            straight.playRound(1);
            resumed.playRound(3);
        }
        QVERIFY(resumed.isDone());
        QVERIFY(writeWeights(resumed.weights()) == writeWeights(straight.weights()));
        QVERIFY(writeWeights(resumed.weights()) != early);
    }

    void anotherRunsCheckpointIsRefused()
    {
        const QByteArray checkpoint = Training(smallPlan()).checkpoint();
        VERIFY_CONTAINS(errorText(Training(smallPlan(2)).resume(checkpoint)), "other options");
        VERIFY_CONTAINS(errorText(Training(Plan{1, 48}).resume(checkpoint)), "other options");
        VERIFY_CONTAINS(errorText(Training(smallPlan()).resume(checkpoint.chopped(9))), "damaged");
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "TrainingTest.moc"
