#include "app/trainer/Descent.h"

#include "app/trainer/Gradients.h"
#include "model/backgammon/engine/Inputs.h"

#include <cmath>
#include <numeric>

namespace parlour::backgammon {

Descent::Descent(Student& student, std::span<const Sample> samples)
    : m_student(student), m_momentum(student.weights().size())
{
    assert(!samples.empty());
    for (const Layer& layer : student.layers())
        m_whitenings.emplace_back(layer.inputs + 1);
    Pass pass;
    for (const Sample& sample : samples) {
        encode(sample.position, Side::White, pass.inputs.front());
        student.evaluate(pass);
        for (std::size_t index = 0; index < m_whitenings.size(); ++index)
            m_whitenings[index].observe(pass.inputs[index]);
    }
    for (Whitening& whitening : m_whitenings)
        whitening.settle();
}

void Descent::step(Floats& gradient, float rate)
{
    constexpr float inertia = 0.9F;
    constexpr float decay = 0.15F;
    // Without it, the momentum of a weight that is seldom used would fade into subnormal numbers, which are
    // slow.
    constexpr float trickle = 1e-15F;

    // Nesterov's way: the step is the slope and the momentum that follows it.
    for (std::size_t index = 0; index < gradient.size(); ++index) {
        m_momentum[index] = inertia * m_momentum[index] + gradient[index] + trickle;
        gradient[index] += inertia * m_momentum[index];
    }

    for (std::size_t index = 0; index < m_whitenings.size(); ++index) {
        const Layer& layer = m_student.layers()[index];
        m_whitenings[index].apply(&gradient[layer.offset], layer.width, m_direction);
        const double squares = std::transform_reduce(m_direction.begin(), m_direction.end(), 0.0, std::plus(),
                                                     [](double value) { return value * value; });
        const auto length = static_cast<float>(std::sqrt(squares / static_cast<double>(layer.size())));
        float* weights = &m_student.weights()[layer.offset];
        const auto size = static_cast<int>(layer.size());
        addScaled(weights, size, -rate * decay, weights);
        addScaled(weights, size, -rate / length, m_direction.data());
    }
    std::ranges::fill(gradient, 0.F);
}

} // namespace parlour::backgammon
