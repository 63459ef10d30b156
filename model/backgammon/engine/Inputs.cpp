#include "model/backgammon/engine/Inputs.h"

namespace parlour::backgammon {
namespace {

constexpr int ownInput(Point point, int nth)
{
    if (point == Point::off())
        return nth - 1;
    return Position::stonesPerSide + (point.number() - 1) * inputsPerPoint + std::min(nth, inputsPerPoint) -
           1;
}

constexpr int opposingInput(Point point, int nth)
{
    return inputsPerSide + ownInput(point, nth);
}

} // namespace

void encode(const Position& position, Side mover, Sparse& input)
{
    input.count = 0;
    for (int number = 0; number < Point::count; ++number) {
        const Point point(number);
        for (int nth = position.stones(mover, point); nth > 0; --nth)
            input.add(ownInput(point, nth), 1);
        for (int nth = position.stones(opponent(mover), point); nth > 0; --nth)
            input.add(opposingInput(point, nth), 1);
    }
    input.add(inputCount, 1);
}

void encodeChange(const Position& before, Side mover, const Play& play, Sparse& change)
{
    auto own = before.counts(mover);
    int onTheBar = before.stones(opponent(mover), Point::bar());
    change.count = 0;
    for (const Step step : play.steps()) {
        if (step.hits) {
            change.add(opposingInput(step.to.opposite(), 1), -1);
            change.add(opposingInput(Point::bar(), ++onTheBar), 1);
        }
        change.add(ownInput(step.from, own[step.from.number()]--), -1);
        change.add(ownInput(step.to, ++own[step.to.number()]), 1);
    }
}

} // namespace parlour::backgammon
