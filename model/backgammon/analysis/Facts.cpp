#include "model/backgammon/analysis/Facts.h"

#include "model/backgammon/engine/Weights.h"

namespace parlour::backgammon {

Facts Facts::of(const Position& before, Side mover, const Position& after)
{
    const Side other = opponent(mover);
    Facts facts;
    for (int number = Point::bar().number() - 1; number > 0; --number) {
        const Point point(number);
        const bool wasHeld = before.stones(mover, point) >= 2;
        if (const bool isHeld = after.stones(mover, point) >= 2; isHeld != wasHeld)
            (isHeld ? facts.pointsMade : facts.pointsGivenUp).push_back(point);
    }
    facts.blots = after.blots(mover);
    facts.hits = after.stones(other, Point::bar()) - before.stones(other, Point::bar());
    facts.borneOff = after.stones(mover, Point::off()) - before.stones(mover, Point::off());
    facts.lead = after.pips(other) - after.pips(mover);
    facts.isRace = stageOf(after) == Stage::Race;
    return facts;
}

int shotsAt(const Position& position, Side side)
{
    const auto hits = [&](const Play& play) {
        return play.result.stones(side, Point::bar()) > position.stones(side, Point::bar());
    };
    int shots = 0;
    for (const Roll roll : allRolls)
        shots += std::ranges::any_of(legalPlays(position, opponent(side), roll), hits) ? roll.ways() : 0;
    return shots;
}

} // namespace parlour::backgammon
