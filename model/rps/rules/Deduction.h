#pragma once

#include "model/rps/rules/Probe.h"

namespace parlour::rps {

/// An account of a program that fits its totals for the three probes.
struct Theory {
    ScoreTable table;
    /// A slip may depend on the file, as one with a missing line end does, and so show in only one of these.
    Slip inGuide = Slip::None;
    Slip inProbes = Slip::None;
    /// Each probe's total began from the one before, as it does in a program that is left running.
    bool areProbesAddedUp = false;
    /// It is in every total, whatever the guide.
    int offset = 0;

    /// The probes were read as they stand.
    bool takesProbesPlainly() const { return inProbes == Slip::None && !areProbesAddedUp && offset == 0; }
    bool hasSlip() const { return inGuide != Slip::None || offset != 0; }
};

struct Deduction {
    /// Those that also give the total for the guide, the likeliest first.
    std::vector<Theory> proofs;
    /// The first of them, or else the probes as they stand. None if those spell out no scores.
    std::optional<Theory> best;
};

/// `familiar` are the tables that programs are known to have, right or wrong. They count as likelier, and
/// stand in for scores that a slip has kept out of the probes.
Deduction deduce(const ProbeTotals& probes, const Outline& guide, std::int64_t answer,
                 std::span<const ScoreTable> familiar);

} // namespace parlour::rps
