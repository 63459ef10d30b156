#include "model/race/rules/Beat.h"

namespace parlour::race {
namespace {

std::optional<Gait> gaitOf(Kind effect)
{
    switch (effect) {
    case Kind::ToStart: return Gait::Whirl;
    case Kind::Spring: return Gait::Spring;
    case Kind::MissTurn: return Gait::Doze;
    case Kind::RollAgain: return Gait::Rejoice;
    default: return std::nullopt;
    }
}

} // namespace

std::vector<Beat> beatsOf(const Turn& turn)
{
    if (!turn.move) {
        const Square bed = turn.after[turn.kid].square;
        return {{Gait::Nap, bed, bed}};
    }
    const Move& move = *turn.move;
    std::vector<Beat> beats{{Gait::Tumble, move.from, move.from}, {Gait::Look, move.from, move.from}};
    for (int number = move.from.number; number < move.landed.number; ++number)
        beats.push_back({Gait::Hop, {number}, {number + 1}});
    if (move.slides() > 0)
        beats.push_back({Gait::Slide, move.landed, move.slidTo});
    if (const auto gait = gaitOf(move.effect))
        beats.push_back({*gait, move.slidTo, move.to});
    return beats;
}

} // namespace parlour::race
