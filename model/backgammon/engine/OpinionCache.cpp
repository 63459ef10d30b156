#include "model/backgammon/engine/OpinionCache.h"

#include <cstring>

namespace parlour::backgammon {

std::uint64_t OpinionCache::keyOf(const Position& position, Side mover)
{
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
    std::uint64_t key = odd;
    for (const Side side : {mover, opponent(mover)}) {
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), position.counts(side).data(), Point::count);
        for (const std::uint64_t word : words) {
            key = (key ^ word) * odd;
            key ^= key >> 32U;
        }
    }
    return key * odd;
}

} // namespace parlour::backgammon
