#pragma once

#include "app/trainer/SelfPlay.h"
#include "app/trainer/Whitening.h"

#include <span>

namespace parlour::backgammon {

/// Moves a student's weights down the slope of its loss, with momentum and with each layer's inputs whitened.
class Descent {
public:
    /// The `samples` show what the layers' inputs are like. There must be some.
    Descent(Student& student, std::span<const Sample> samples);

    /// Moves the weights by `rate`, as the root of the mean square in each layer, and clears `gradient`.
    void step(Floats& gradient, float rate);

private:
    Student& m_student;
    std::vector<Whitening> m_whitenings;
    Floats m_momentum;
    Floats m_direction;
};

} // namespace parlour::backgammon
