#pragma once

#include "model/race/rules/Race.h"

namespace parlour::race {

/// The things that are seen to happen in a turn.
enum class Gait {
    /// The die tumbles.
    Tumble,
    /// It lies still, and is read.
    Look,
    Hop,
    Slide,
    Whirl,
    Spring,
    /// The kid lies down on a bed.
    Doze,
    /// The kid has earned another roll.
    Rejoice,
    /// The turn is missed.
    Nap,
};

/// One step in the telling of a turn.
struct Beat {
    Gait gait;
    Square from;
    Square to;

    bool operator==(const Beat&) const = default;
};

std::vector<Beat> beatsOf(const Turn& turn);

} // namespace parlour::race
