#pragma once

#include "model/rps/rules/Tally.h"

#include <string_view>

namespace parlour::rps {

/// A run of lines in the plain form: exactly `A Y`, and all with LF or all with CRLF.
struct PlainRun {
    std::size_t lines = 0;
    std::size_t bytes = 0;
    Round last = {};
};

/// The fast path: adds the plain lines at the start of `bytes` to `tally`. Every byte of them is checked.
PlainRun countPlainLines(std::string_view bytes, Tally& tally);

} // namespace parlour::rps
