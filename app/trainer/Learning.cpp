#include "app/trainer/Learning.h"

#include "app/trainer/Descent.h"
#include "app/trainer/Gradients.h"
#include "model/backgammon/engine/Inputs.h"

#include <bit>
#include <cmath>

namespace parlour::backgammon {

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

// Cross-entropy alone would spend as much on a rare backgammon as on a win, which decides far more plays.
std::array<float, sizeof(Opinion) / sizeof(float)> emphasesOf(const Sample& sample)
{
    constexpr float gammon = 0.5F;
    constexpr float backgammon = 0.25F;
    constexpr float perPoint = 0.3F;
    return {
        1, gammon, backgammon, gammon, backgammon, perPoint * sample.ownStake, perPoint * sample.theirStake};
}

Opinion addGradient(const Student& student, const Sample& sample, Floats& gradient)
{
    Pass pass;
    encode(sample.position, Side::White, pass.inputs.front());
    const Opinion opinion = student.evaluate(pass);

    const auto emphases = emphasesOf(sample);
    const auto said = std::bit_cast<decltype(emphases)>(opinion);
    const auto truth = std::bit_cast<decltype(emphases)>(sample.truth);
    Dense errors{};
    for (std::size_t output = 0; output < emphases.size(); ++output)
        errors[output] = emphases[output] * (said[output] - truth[output]);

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
                    surprise += std::pow(
                        money.equity(opinion.chances) - money.equity(samples[index].truth.chances), 2);
            }
            descent.step(gradient, rate);
        }
        std::ranges::shuffle(samples, random);
    }
    return std::sqrt(surprise / static_cast<double>(samples.size()));
}

} // namespace parlour::backgammon
