#include "model/backgammon/engine/Network.h"

#include "model/backgammon/engine/Inputs.h"

namespace parlour::backgammon {

Network::Network(const std::vector<int>& hidden)
{
    assert(isPossible(hidden));
    Layer layer{inputCount, 0, 0};
    for (std::size_t index = 0; index <= hidden.size(); ++index) {
        layer.width = index < hidden.size() ? hidden[index] : blockSize;
        m_layers.push_back(layer);
        layer = {layer.width, 0, layer.offset + layer.size()};
    }
    m_weights.resize(layer.offset);
}

bool Network::isPossible(const std::vector<int>& hidden)
{
    const auto fits = [](int width) { return width > 0 && width <= widestRow && width % blockSize == 0; };
    return hidden.size() < mostLayers && std::ranges::all_of(hidden, fits);
}

void Network::sumUp(const Sparse& input, Dense& sums) const
{
    addRows(m_weights.data(), m_layers.front().width, input, zeros, sums);
}

Chances Network::evaluate(Pass& pass, const Dense& start) const
{
    addRows(m_weights.data(), m_layers.front().width, pass.inputs.front(), start, pass.sums);
    for (std::size_t index = 1; index < m_layers.size(); ++index) {
        const Layer& layer = m_layers[index];
        Sparse& input = pass.inputs[index];
        keepPositive(pass.sums, layer.inputs, input);
        input.add(layer.inputs, 1);
        addRows(&m_weights[layer.offset], layer.width, input, zeros, pass.sums);
    }
    squash(pass.sums);
    return {pass.sums[0], pass.sums[1], pass.sums[2], pass.sums[3], pass.sums[4]};
}

} // namespace parlour::backgammon
