#pragma once

#include "model/backgammon/analysis/Argument.h"
#include "model/backgammon/analysis/Evidence.h"
#include "model/backgammon/analysis/Outlook.h"
#include "model/backgammon/analysis/Toll.h"

#include <span>

namespace parlour::backgammon {

/// Two plays of one roll. The shapes are the mover's.
struct Comparison {
    Shape before;
    Shape better;
    Shape worse;
    const Evidence& evidence;
    Toll toll;
    /// By how much equity the better play leads.
    double cost;

    /// Whether the worse play slots one of the best points, which the better play leaves empty.
    bool doesWorseStartAGoodPoint() const;
    /// One in front, which the better play keeps, and for none in return.
    bool doesWorseBreakAPoint() const;
};

using Arguments = std::vector<Argument>;

// Each gives only what really differs, and favours the better play.
Arguments hitArguments(const Comparison& plays);
Arguments pointArguments(const Comparison& plays);
Arguments riskArguments(const Comparison& plays);
Arguments clearingArguments(const Comparison& plays);
Arguments runArguments(const Comparison& plays);
Arguments backArguments(const Comparison& plays);
Arguments contactArguments(const Comparison& plays);
Arguments spareArguments(const Comparison& plays);
Arguments waitingArguments(const Comparison& plays);
Arguments raceArguments(const Comparison& plays);
/// Small things, which count only where none of the above does. The likeliest comes first.
Arguments detailArguments(const Comparison& plays);

/// Those of all arguments that account for a good part of the cost: one for each idea, the most telling
/// first, but a gain before the shots that it saves. Failing that, a detail, or else what the `outlook`
/// shows. `controls` compare other plays that are nearly as good: what those do without is less likely to be
/// the reason.
Arguments reasonsFor(const Comparison& plays, std::span<const Comparison> controls, Outlook& outlook);

/// Whether `other` tells something that `main` does not.
bool addsTo(const Argument& main, const Argument& other);

} // namespace parlour::backgammon
