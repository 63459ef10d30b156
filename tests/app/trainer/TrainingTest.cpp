#include "app/trainer/Training.h"

#include "model/backgammon/engine/Inputs.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomGames.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Plan smallPlan(quint64 seed = 1)
{
    return {seed, 48, {{{{16}, {16}}}}, 16};
}

double crossEntropy(const Network& network, const Lesson& lesson)
{
    Network::Pass pass;
    encode(lesson.position, Side::White, pass.inputs.front());
    const auto opinion = std::bit_cast<std::array<float, 5>>(network.evaluate(pass));
    const auto truth = std::bit_cast<std::array<float, 5>>(lesson.chances);
    double sum = 0;
    for (std::size_t index = 0; index < truth.size(); ++index)
        sum -= truth[index] * std::log(opinion[index]) + (1 - truth[index]) * std::log(1 - opinion[index]);
    return sum;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void theGradientIsTheSlopeOfTheLoss()
    {
        Random random(1);
        Network network = randomNetwork({32, 16, 16}, random);
        const Lesson lesson{positionsFromPlay(1, 1)[9], {0.9F, 0.3F, 0.1F, 0.05F, 0}};
        Floats gradient(network.weights().size());
        addGradient(network, lesson, gradient);

        constexpr float nudge = 5e-4F;
        int steep = 0;
        for (std::size_t index = 0; index < gradient.size(); index += 7) {
            const float weight = std::exchange(network.weights()[index], network.weights()[index] + nudge);
            const double above = crossEntropy(network, lesson);
            network.weights()[index] = weight - nudge;
            const double below = crossEntropy(network, lesson);
            network.weights()[index] = weight;
            QVERIFY(std::abs((above - below) / (2 * nudge) - gradient[index]) < 5e-3);
            steep += std::abs(gradient[index]) > 0.02F ? 1 : 0;
        }
        QVERIFY(steep > 20);
    }

    void learningLessensTheSurprise()
    {
        Random random(1);
        Network network = randomNetwork({32}, random);
        Moments moments{Floats(network.weights().size()), Floats(network.weights().size())};
        std::vector<Lesson> lessons;
        for (const Position& position : positionsFromPlay(1, 1))
            lessons.push_back(
                {position, {position.pips(Side::White) < position.pips(Side::Red) ? 0.9F : 0.1F}});
        const double first = learn(network, moments, lessons, 3e-3F);
        for (int pass = 0; pass < 60; ++pass)
            learn(network, moments, lessons, 3e-3F);
        QVERIFY(learn(network, moments, lessons, 3e-3F) < first / 3);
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
        VERIFY_CONTAINS(errorText(Training(smallPlan(2)).resume(checkpoint)),
                        "a run with --seed 1 --games 48");
        VERIFY_CONTAINS(errorText(Training(Plan{1, 48}).resume(checkpoint)), "other sizes");
        VERIFY_CONTAINS(errorText(Training(smallPlan()).resume(checkpoint.chopped(9))), "damaged");
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "TrainingTest.moc"
