#include "model/race/rules/Sound.h"

namespace parlour::race {

std::optional<Sound> soundOf(const Turn& turn, const Beat& beat)
{
    constexpr std::array hops{Sound::Hop1, Sound::Hop2, Sound::Hop3, Sound::Hop4, Sound::Hop5, Sound::Hop6};
    switch (beat.gait) {
    case Gait::Tumble: return Sound::Rattle;
    case Gait::Hop: return hops.at(beat.from.number - turn.move->from.number);
    case Gait::Slide: return Sound::Slip;
    case Gait::Whirl: return Sound::Whirl;
    case Gait::Spring: return Sound::Spring;
    case Gait::Doze:
    case Gait::Nap: return Sound::Snore;
    case Gait::Rejoice: return Sound::Chime;
    case Gait::Look: break;
    }
    return std::nullopt;
}

} // namespace parlour::race
