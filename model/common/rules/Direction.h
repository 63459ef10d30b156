#pragma once

namespace parlour {

/// Which way a change is played: as it happened, or taken back.
enum class Direction { Forward, Backward };

} // namespace parlour
