#pragma once

#include "model/race/rules/Sound.h"

namespace parlour::sound {

inline constexpr int sampleRate = 44'100;

/// One channel. Every sound is short and soft, and begins and ends in silence, so that none clicks.
std::vector<std::int16_t> samplesOf(race::Sound sound);

} // namespace parlour::sound
