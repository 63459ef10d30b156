#include "model/common/rules/Die.h"

#include <memory>
#include <random>

namespace parlour {

DiceSource fairDice(std::optional<std::uint64_t> seed)
{
    if (!seed) {
        std::random_device entropy;
        seed = (std::uint64_t{entropy()} << 32U) | entropy();
    }
    return [engine = std::make_shared<std::mt19937_64>(*seed)] {
        // Three random bits, drawn again for 0 and 7. The standard distributions differ between libraries.
        for (;;) {
            const auto pips = static_cast<int>((*engine)() >> 61U);
            if (Die::isFace(pips))
                return Die(pips);
        }
    };
}

} // namespace parlour
