#include "app/trainer/Learning.h"

#include "model/backgammon/engine/Inputs.h"

#include <cmath>

namespace parlour::backgammon {

Network randomNetwork(const std::vector<int>& hidden, Random& random)
{
    Network network(hidden);
    for (const Network::Layer& layer : network.layers()) {
        const bool isFirst = layer.offset == 0;
        std::normal_distribution<float> draw(0, isFirst ? 0.05F
                                                        : std::sqrt(1.F / static_cast<float>(layer.inputs)));
        std::generate_n(&network.weights()[layer.offset], layer.inputs * layer.width,
                        [&] { return draw(random); });
    }
    return network;
}

Chances addGradient(const Network& network, const Lesson& lesson, Floats& gradient)
{
    Network::Pass pass;
    encode(lesson.position, Side::White, pass.inputs.front());
    const Chances opinion = network.evaluate(pass);

    const Chances& truth = lesson.chances;
    Dense errors{{opinion.win - truth.win, opinion.gammon - truth.gammon,
                  opinion.backgammon - truth.backgammon, opinion.gammonLoss - truth.gammonLoss,
                  opinion.backgammonLoss - truth.backgammonLoss}};
    for (std::size_t index = network.layers().size(); index-- > 0;) {
        const Network::Layer& layer = network.layers()[index];
        const Sparse& input = pass.inputs[index];
        spread(&gradient[layer.offset], layer.width, input, errors);
        if (index > 0) {
            // The last input is the bias, which has no unit behind it.
            Dense& earlier = pass.sums;
            std::fill_n(earlier.begin(), layer.inputs, 0.F);
            carryBack(&network.weights()[layer.offset], layer.width, input, input.count - 1, errors, earlier);
            std::copy_n(earlier.begin(), layer.inputs, errors.begin());
        }
    }
    return opinion;
}

double learn(Network& network, Moments& moments, std::span<const Lesson> lessons, float rate)
{
    constexpr std::size_t batchSize = 512;
    const Payoffs money;
    Floats gradient(network.weights().size());
    double surprise = 0;
    for (std::size_t done = 0; const Lesson& lesson : lessons) {
        surprise +=
            std::pow(money.equity(addGradient(network, lesson, gradient)) - money.equity(lesson.chances), 2);
        if (++done % batchSize == 0 || done == lessons.size())
            descend(network.weights(), gradient, moments, rate);
    }
    return std::sqrt(surprise / std::max(1.0, static_cast<double>(lessons.size())));
}

} // namespace parlour::backgammon
