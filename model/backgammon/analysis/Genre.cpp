#include "model/backgammon/analysis/Genre.h"

#include "model/backgammon/analysis/Shape.h"

namespace parlour::backgammon {

Genre genreOf(const Game& game)
{
    if (!game.roll)
        return Genre::Cube;
    const Shape mover(game.position, game.side);
    if (!mover.hasContact())
        return mover.crossovers() == 0 ? Genre::BearOff : Genre::Race;

    const auto either = [&mover](const auto& test) { return test(mover) || test(mover.theirs()); };
    if (either([](const Shape& side) { return side.heldIn({19, 24}).size() >= 2 && side.lead() <= -60; }))
        return Genre::BackGame;
    if (!either([](const Shape& side) { return side.pips() < 145 || side.homePoints() > 2; }))
        return Genre::Opening;
    if (either([](const Shape& side) {
            return side.onBar() > 0 && side.anchors().empty() && side.theirs().homePoints() >= 3;
        }))
        return Genre::Blitz;
    if (either([](const Shape& side) {
            return !side.anchors().empty() && side.theirs().rearmost() < Point(zone::anchorage.lowest);
        }))
        return Genre::Holding;
    return either([](const Shape& side) { return side.prime().size() >= 4; }) ? Genre::Priming
                                                                              : Genre::Middle;
}

} // namespace parlour::backgammon
