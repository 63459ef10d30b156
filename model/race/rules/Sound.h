#pragma once

#include "model/race/rules/Beat.h"

namespace parlour::race {

/// What there is to hear in a race. The hops of a turn climb a scale.
enum class Sound : std::uint8_t {
    Hop1,
    Hop2,
    Hop3,
    Hop4,
    Hop5,
    Hop6,
    Rattle,
    Slip,
    Whirl,
    Spring,
    Snore,
    Chime,
    Hum,
    Fanfare
};
inline constexpr int soundCount = static_cast<int>(Sound::Fanfare) + 1;

std::optional<Sound> soundOf(const Turn& turn, const Beat& beat);

} // namespace parlour::race
