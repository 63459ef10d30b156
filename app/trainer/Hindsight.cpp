#include "app/trainer/Hindsight.h"

namespace parlour::backgammon {

void addHindsight(std::span<Moment> game, float share)
{
    for (std::size_t index = game.size(); index-- > 1;) {
        const Moment& later = game[index];
        if (!later.follows)
            continue;
        // The later moment is seen by the other side.
        Sample& earlier = game[index - 1].sample;
        earlier.truth.add(later.sample.truth.flipped(), share);
        earlier.truth.add(later.opinion.chances.flipped(), -share);
        for (std::size_t cube = 0; cube < taughtCubes.size(); ++cube) {
            if (!later.isTurned[cube])
                earlier.cubes[cube].raise(share * later.sample.cubes[cube].miss(later.opinion));
        }
    }
}

} // namespace parlour::backgammon
