#pragma once

#include "model/backgammon/rules/Position.h"

namespace parlour::backgammon {

/// What the side that is to act does next.
struct Decision {
    /// To agree is to take a double or to accept a resignation.
    enum class Kind : std::uint8_t { Roll, Double, Play, Agree, Decline };

    Kind kind;
    Steps steps = {};
};

} // namespace parlour::backgammon
