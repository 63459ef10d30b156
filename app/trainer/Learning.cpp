#include "app/trainer/Learning.h"

#include "app/trainer/Descent.h"
#include "app/trainer/Gradients.h"
#include "model/backgammon/engine/Inputs.h"

#include <bit>
#include <cmath>

namespace parlour::backgammon {

namespace {

/// The slope of the loss for each output's sum, before it is squashed.
Dense errorsOf(const Opinion& opinion, const Sample& sample)
{
    Opinion errors;
    for (const CubeLesson& lesson : sample.cubes)
        lesson.addSlopes(opinion, errors);
    const auto unsquash = [](const Efficiency& said, Efficiency& error) {
        error.forMoney *= cubeEmphasis * said.forMoney * (1 - said.forMoney);
        for (const Respect respect : allRespects)
            error.slopes[respect] *= cubeEmphasis * (1 - said.slopes[respect] * said.slopes[respect]) / 2;
    };
    unsquash(opinion.ownEfficiency, errors.ownEfficiency);
    unsquash(opinion.theirEfficiency, errors.theirEfficiency);
    errors.chances = opinion.chances;
    errors.chances.add(sample.truth, -1);

    Dense sums{};
    std::ranges::copy(std::bit_cast<Outputs>(errors), sums.begin());
    std::ranges::transform(chanceEmphases, sums, sums.begin(), std::multiplies());
    return sums;
}

} // namespace

Student randomStudent(const Widths& hidden, Random& random)
{
    Student student(hidden);
    for (const Layer& layer : student.layers()) {
        const bool isFirst = layer.offset == 0;
        std::normal_distribution<float> draw(0, isFirst ? 0.05F
                                                        : std::sqrt(1.F / static_cast<float>(layer.inputs)));
        std::generate_n(&student.weights()[layer.offset], layer.inputs * layer.width,
                        [&] { return draw(random); });
    }
    return student;
}

bool fitsInto(const Widths& from, const Widths& to)
{
    return std::ranges::equal(from, to, std::less_equal());
}

Student widened(const Student& student, const Widths& hidden, Random& random)
{
    assert(fitsInto(student.hidden(), hidden));
    Student wide = randomStudent(hidden, random);
    for (std::size_t index = 0; index < wide.layers().size(); ++index) {
        const Layer& from = student.layers()[index];
        const Layer& to = wide.layers()[index];
        const auto oldRow = [&](int row) { return &student.weights()[from.offset + row * from.width]; };
        const auto newRow = [&](int row) { return &wide.weights()[to.offset + row * to.width]; };
        for (int row = 0; row < from.inputs; ++row)
            std::copy_n(oldRow(row), from.width, newRow(row));
        for (int row = from.inputs; row < to.inputs; ++row)
            std::fill_n(newRow(row), from.width, 0.F);
        std::copy_n(oldRow(from.inputs), from.width, newRow(to.inputs));
    }
    return wide;
}

Opinion addGradient(const Student& student, const Sample& sample, Floats& gradient)
{
    Pass pass;
    encode(sample.position, Side::White, pass.inputs.front());
    const Opinion opinion = student.evaluate(pass);
    Dense errors = errorsOf(opinion, sample);

    for (std::size_t index = student.layers().size(); index-- > 0;) {
        const Layer& layer = student.layers()[index];
        const Sparse& input = pass.inputs[index];
        spread(&gradient[layer.offset], layer.width, input, errors);
        if (index > 0) {
            // The last input is the bias, which has no unit behind it.
            Dense& earlier = pass.sums;
            std::fill_n(earlier.begin(), layer.inputs, 0.F);
            carryBack(&student.weights()[layer.offset], layer.width, input, input.count - 1, errors, earlier);
            std::copy_n(earlier.begin(), layer.inputs, errors.begin());
        }
    }
    return opinion;
}

double learn(Student& student, std::span<Sample> samples, int passes, float rate, Random& random)
{
    constexpr std::size_t batchSize = 2048;
    constexpr std::size_t mostSamples = 6000;
    if (samples.empty())
        return 0;

    std::ranges::shuffle(samples, random);
    Descent descent(student, samples.first(std::min(samples.size(), mostSamples)));
    // The batches are all of one size, since a small one would take as long a step.
    const std::size_t batches = (samples.size() + batchSize - 1) / batchSize;
    const Payoffs money;
    Floats gradient(student.weights().size());
    double surprise = 0;
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t batch = 0; batch < batches; ++batch) {
            for (std::size_t index = batch; index < samples.size(); index += batches) {
                const Opinion opinion = addGradient(student, samples[index], gradient);
                if (pass == 0)
                    surprise +=
                        std::pow(money.equity(opinion.chances) - money.equity(samples[index].truth), 2);
            }
            descent.step(gradient, rate);
        }
        std::ranges::shuffle(samples, random);
    }
    return std::sqrt(surprise / static_cast<double>(samples.size()));
}

} // namespace parlour::backgammon
