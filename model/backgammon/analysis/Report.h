#pragma once

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/analysis/Inquiry.h"

namespace parlour::backgammon {

/// An inquiry as far as it has got, with the reasons.
struct Report {
    Inquiry inquiry;
    /// The best few. The last gives way to the one that was made.
    std::vector<PlayFinding> plays = {};
    /// None if there is a roll, or if no double is allowed.
    std::optional<CubeFinding> cube = {};
    /// They save a deeper report from playing them again.
    Futures futures = {};

    /// Without a deed, the cube's finding is about the right one.
    static Report on(const Weights& weights, Inquiry inquiry, const std::optional<Choice::Deed>& made,
                     Futures futures, const std::stop_token& stop);
};

} // namespace parlour::backgammon
