#include "model/backgammon/engine/Evaluator.h"
#include "model/backgammon/engine/Inputs.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "tests/support/RandomGames.h"

#include <QTest>

#include <hwy/targets.h>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

// The textbook way, with every input and unit.
std::vector<double> plainOutputs(const Student& network, const Sparse& input)
{
    std::vector<double> values(inputCount + 1);
    for (int term = 0; term < input.count; ++term)
        values[input.places[term]] += input.values[term];
    std::vector<double> sums;
    for (const Layer& layer : network.layers()) {
        sums.assign(layer.width, 0);
        for (std::size_t weight = 0; weight < layer.size(); ++weight)
            sums[weight % sums.size()] +=
                values[weight / sums.size()] * network.weights()[layer.offset + weight];
        values = sums;
        std::ranges::replace_if(values, [](double sum) { return sum < 0; }, 0);
        values.push_back(1);
    }
    std::ranges::transform(sums, sums.begin(), [](double sum) { return 1 / (1 + std::exp(-sum)); });
    return sums;
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyInstructionSetAgreesWithPlainArithmetic()
    {
        const auto positions = positionsFromPlay(1, 5);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        for (std::size_t index = 0; index < positions.size(); index += 9) {
            const Network& network = shippedWeights()[dutyIn(stageOf(positions[index]))];
            Pass pass;
            encode(positions[index], Side::Red, pass.inputs.front());
            Outputs plain{};
            const auto all = plainOutputs(studentOf(network), pass.inputs.front());
            for (std::size_t output = 0; output < plain.size(); ++output)
                plain[output] = static_cast<float>(all[output]);
            const auto expected = std::bit_cast<Outputs>(opinionOf(plain));
            for (const auto target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                const auto figures = std::bit_cast<Outputs>(network.evaluate(pass));
                for (std::size_t figure = 0; figure < figures.size(); ++figure)
                    QVERIFY2(std::abs(figures[figure] - expected[figure]) < 1e-4, hwy::TargetName(target));
            }
        }
    }

    void aPlayIsJudgedAsThePositionThatItLeadsToForEitherColour()
    {
        Evaluator byChanges(shippedWeights());
        Evaluator afresh(shippedWeights());
        const DiceSource dice = fairDice(2);
        for (const Position& position : positionsFromPlay(3, 7)) {
            for (const auto& [play, opinion] : byChanges.options(position, Side::White, Roll::from(dice))) {
                QVERIFY(opinion == afresh.after(play.result.swapped(), Side::Red));
                const Chances& chances = opinion.chances;
                QVERIFY(chances.backgammon <= chances.gammon && chances.gammon <= chances.win + 1e-6F);
                QVERIFY(chances.gammon == 0 || play.result.stones(Side::Red, Point::off()) == 0);
                QVERIFY(chances.gammonLoss == 0 || play.result.stones(Side::White, Point::off()) == 0);
            }
        }
    }

    void theScoutSeldomMissesTheBestPlay()
    {
        Evaluator evaluator(shippedWeights());
        const DiceSource dice = fairDice(2);
        const auto positions = positionsFromPlay(40, 7);
        double loss = 0;
        for (const Position& position : positions) {
            const Roll roll = Roll::from(dice);
            loss +=
                Payoffs().equity(bestOf(evaluator.options(position, Side::White, roll), {}).opinion.chances);
            const auto few = evaluator.shortlist(position, Side::White, roll, {});
            QVERIFY(few.size() <= 6);
            loss -= Payoffs().equity(bestOf(few, {}).opinion.chances);
        }
        QCOMPARE_LT(loss / static_cast<double>(positions.size()), 0.002);
    }

    void theWeightsAreSmallAndComeBackAsWritten()
    {
        const std::string bytes = writeWeights(shippedWeights());
        QVERIFY(bytes.size() <= 4'000'000);
        QVERIFY(readWeights(bytes).value().values == shippedWeights().values);
    }

    void faultyWeightsAreRefused_data()
    {
        const QByteArray good =
            QByteArray::fromStdString(writeWeights({{Network({16}), Network({16}), Network({16})}}));
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<WeightsFault>("fault");
        QTest::newRow("empty") << QByteArray() << WeightsFault::NotWeights;
        QTest::newRow("newer") << QByteArray(good).replace(8, 1, "\4") << WeightsFault::OtherVersion;
        QTest::newRow("one bit") << QByteArray(good).replace(999, 1, "\1") << WeightsFault::Damaged;
        QTest::newRow("cut short") << good.chopped(4) << WeightsFault::Damaged;
        QTest::newRow("only the head") << good.first(12) + "\xc5\x9d\x1c\x81" << WeightsFault::Damaged;
    }

    void faultyWeightsAreRefused()
    {
        QFETCH(QByteArray, bytes);
        const auto read = readWeights(bytes.toStdString());
        QVERIFY(!read);
        QTEST(read.error(), "fault");
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "NetworkTest.moc"
