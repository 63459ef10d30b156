#include "model/backgammon/engine/Network.h"

#include "model/backgammon/engine/Inputs.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

namespace parlour::backgammon {

bool arePossible(const Widths& hidden)
{
    const auto fits = [](int width) { return width > 0 && width <= widestRow && width % blockSize == 0; };
    return hidden.size() < Layer::mostInANetwork && std::ranges::all_of(hidden, fits);
}

Opinion opinionOf(const Outputs& outputs)
{
    auto opinion = std::bit_cast<Opinion>(outputs);
    for (const Respect respect : allRespects) {
        for (Efficiency* efficiency : {&opinion.ownEfficiency, &opinion.theirEfficiency})
            efficiency->slopes[respect] = 2 * efficiency->slopes[respect] - 1;
    }
    return opinion;
}

template <typename Weight>
BasicNetwork<Weight>::BasicNetwork(const Widths& hidden)
{
    assert(arePossible(hidden));
    Layer layer{inputCount, 0, 0};
    for (std::size_t index = 0; index <= hidden.size(); ++index) {
        layer.width = index < hidden.size() ? hidden[index] : blockSize;
        m_layers.push_back(layer);
        layer = {layer.width, 0, layer.offset + layer.size()};
    }
    m_weights.resize(layer.offset);
}

template <typename Weight>
Widths BasicNetwork<Weight>::hidden() const
{
    Widths widths;
    for (const Layer& layer : std::span(m_layers).subspan(1))
        widths.push_back(layer.inputs);
    return widths;
}

template <typename Weight>
void BasicNetwork<Weight>::sumUp(const Sparse& input, Dense& sums) const
{
    addRows(m_weights.data(), m_layers.front().width, input, zeros, sums);
}

template <typename Weight>
Opinion BasicNetwork<Weight>::evaluate(Pass& pass, const Dense& start) const
{
    Dense& sums = pass.sums;
    addRows(m_weights.data(), m_layers.front().width, pass.inputs.front(), start, sums);
    for (std::size_t index = 1; index < m_layers.size(); ++index) {
        const Layer& layer = m_layers[index];
        Sparse& input = pass.inputs[index];
        keepPositive(sums, layer.inputs, input);
        input.add(layer.inputs, 1);
        addRows(&m_weights[layer.offset], layer.width, input, zeros, sums);
    }
    squash(sums);
    Outputs outputs;
    std::copy_n(sums.begin(), outputs.size(), outputs.begin());
    return opinionOf(outputs);
}

template class BasicNetwork<Half>;
template class BasicNetwork<float>;

Network networkOf(const Student& student)
{
    // A float holds any multiple of 2^-14 below 2^10.
    constexpr float steps = 1 << 14;
    Floats weights = student.weights();
    for (float& weight : std::span(weights).first(student.layers().front().size()))
        weight = std::rint(weight * steps) / steps;
    Network network(student.hidden());
    network.weights() = narrowed(weights);
    return network;
}

Student studentOf(const Network& network)
{
    Student student(network.hidden());
    student.weights() = widened(network.weights());
    return student;
}

} // namespace parlour::backgammon
