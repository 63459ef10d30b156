#pragma once

#include "app/trainer/SelfPlay.h"

#include <span>

namespace parlour::backgammon {

/// A network that knows nothing yet.
Student randomStudent(const Widths& hidden, Random& random);

/// Whether a network with the widths `from` fits into one with the widths `to`.
bool fitsInto(const Widths& from, const Widths& to);
/// A wider network with the same opinions. Its new units have yet to be listened to.
Student widened(const Student& student, const Widths& hidden, Random& random);

/// The loss is each chance's cross-entropy and each cube lesson's loss, weighted so. Cross-entropy alone
/// would spend as much on a rare backgammon as on a win, which decides far more plays.
inline constexpr std::array chanceEmphases{1.F, 0.5F, 0.25F, 0.5F, 0.25F};
inline constexpr float cubeEmphasis = 1;

/// Adds the slope of the loss on `sample` to `gradient`. Returns the network's own opinion.
Opinion addGradient(const Student& student, const Sample& sample, Floats& gradient);

/// Goes through `samples` so many times, in batches and in a new order each time. Returns the root of the
/// mean squared surprise at first sight, in points.
double learn(Student& student, std::span<Sample> samples, int passes, float rate, Random& random);

} // namespace parlour::backgammon
