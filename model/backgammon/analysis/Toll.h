#pragma once

#include "model/backgammon/engine/Chances.h"
#include "model/common/basics/EnumArray.h"

#include <algorithm>

namespace parlour::backgammon {

/// A cost, split by where it comes from.
struct Toll {
    enum class Kind : std::uint8_t { Wins, Gammons, GammonLosses };

    /// The mover's chances after each play.
    Chances better;
    Chances worse;
    EnumArray<Kind, double, 3> parts;
    /// Whether to lose one would cost the mover more than a gammon does.
    bool doBackgammonsCount = true;
    /// What the backgammons that it wins bring, where a gammon is of next to no use.
    double backgammons = 0;

    static Toll of(const Chances& better, const Chances& worse, const Payoffs& payoffs);
    Kind greatest() const;
    bool isForBackgammons() const { return backgammons > std::max(0.005, parts[greatest()]); }
    /// From -1 to 1.
    double shareOfWins() const;
};

} // namespace parlour::backgammon
