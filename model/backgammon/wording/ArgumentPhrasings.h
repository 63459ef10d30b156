#pragma once

#include "model/backgammon/analysis/Argument.h"

namespace parlour::backgammon {

/// The untranslated texts of a motif, which `ArgumentWording` fills in.
struct Phrasing {
    Motif motif;
    const char* advice;
    const char* sentence;
};

const Phrasing& phrasingOf(Motif motif);

} // namespace parlour::backgammon
