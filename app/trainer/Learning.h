#pragma once

#include "app/trainer/Gradients.h"
#include "app/trainer/SelfPlay.h"

namespace parlour::backgammon {

/// A network that knows nothing yet.
Network randomNetwork(const std::vector<int>& hidden, Random& random);

/// Adds the slope of the cross-entropy on `lesson` to `gradient`. Returns the network's own opinion.
Chances addGradient(const Network& network, const Lesson& lesson, Floats& gradient);

/// Goes through `lessons` once, in batches. Returns the root of the mean squared surprise, in points.
double learn(Network& network, Moments& moments, std::span<const Lesson> lessons, float rate);

} // namespace parlour::backgammon
