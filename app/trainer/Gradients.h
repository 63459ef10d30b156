#pragma once

#include "model/backgammon/engine/Vectors.h"

namespace parlour::backgammon {

/// Adds `errors` to the rows of `gradient` that `input` names, each times its value.
void spread(float* gradient, int width, const Sparse& input, const Dense& errors);
/// Carries `errors` back through `matrix` to the first `count` of the units in `input`.
void carryBack(const float* matrix, int width, const Sparse& input, int count, const Dense& errors,
               Dense& earlier);

/// Adds `factor` times `source` to `target`, in whole blocks.
void addScaled(float* target, int size, float factor, const float* source);

/// Row after row, each of whole blocks.
struct MatrixView {
    const float* values;
    int rows;
    int width;
};

/// The rows of `left` must come in whole blocks too. Its columns past the last row of `right` are left out.
void multiply(MatrixView left, MatrixView right, float* product);

} // namespace parlour::backgammon
