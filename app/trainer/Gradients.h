#pragma once

#include "model/backgammon/engine/Vectors.h"

namespace parlour::backgammon {

/// Adds `errors` to the rows of `gradient` that `input` names, each times its value.
void spread(float* gradient, int width, const Sparse& input, const Dense& errors);
/// Carries `errors` back through `matrix` to the first `count` of the units in `input`.
void carryBack(const float* matrix, int width, const Sparse& input, int count, const Dense& errors,
               Dense& earlier);

/// The state of the Adam optimiser: running means of the gradient and of its square.
struct Moments {
    Floats mean;
    Floats square;
};

/// Moves `weights` down `gradient`, and clears that.
void descend(Floats& weights, Floats& gradient, Moments& moments, float rate);

} // namespace parlour::backgammon
