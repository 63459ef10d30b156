#pragma once

#include "model/backgammon/engine/Vectors.h"

namespace parlour::backgammon {

/// Undoes the likeness of a layer's inputs. Many of them rise and fall together, and the bare slope of the
/// loss would learn what they share quickly and what tells them apart slowly.
class Whitening {
public:
    /// For so many inputs, the bias among them.
    explicit Whitening(int size);

    /// Adds one sample of the inputs.
    void observe(const Sparse& input);
    /// Turns what has been observed into its inverse. Nothing may be observed afterwards.
    void settle();

    /// For a layer's `slope`, which has a row for each input. Rows of zeros follow those of the result.
    void apply(const float* slope, int width, Floats& whitened) const;

private:
    float* row(int index) { return &m_matrix[static_cast<std::size_t>(index) * m_stride]; }

    int m_size;
    int m_stride;
    /// The sums of the inputs' products, and then their inverse.
    Floats m_matrix;
};

} // namespace parlour::backgammon
