#include "app/trainer/Whitening.h"

#include "app/trainer/Gradients.h"

#include <algorithm>
#include <utility>

namespace parlour::backgammon {

Whitening::Whitening(int size)
    : m_size(size),
      m_stride((size + blockSize - 1) / blockSize * blockSize),
      m_matrix(static_cast<std::size_t>(m_stride) * m_stride)
{}

void Whitening::observe(const Sparse& input)
{
    for (int first = 0; first < input.count; ++first) {
        float* sums = row(input.places[first]);
        for (int second = 0; second < input.count; ++second)
            sums[input.places[second]] += input.values[first] * input.values[second];
    }
}

void Whitening::settle()
{
    // Without it, an input that is seldom seen would take enormous steps.
    constexpr float damping = 0.1F;
    float meanSquare = 0;
    for (int index = 0; index < m_size; ++index)
        meanSquare += row(index)[index] / static_cast<float>(m_size);
    for (float& sum : m_matrix)
        sum /= meanSquare;
    for (int index = 0; index < m_size; ++index)
        row(index)[index] += damping;

    // Gauss-Jordan, in place. The matrix is positive definite, and so needs no pivoting.
    for (int pivot = 0; pivot < m_size; ++pivot) {
        float* source = row(pivot);
        const float divisor = std::exchange(source[pivot], 1.F);
        std::for_each_n(source, m_size, [divisor](float& value) { value /= divisor; });
        for (int other = 0; other < m_size; ++other) {
            if (other != pivot)
                addScaled(row(other), m_stride, -std::exchange(row(other)[pivot], 0.F), source);
        }
    }
}

void Whitening::apply(const float* slope, int width, Floats& whitened) const
{
    whitened.resize(static_cast<std::size_t>(m_stride) * width);
    multiply({m_matrix.data(), m_stride, m_stride}, {slope, m_size, width}, whitened.data());
}

} // namespace parlour::backgammon
