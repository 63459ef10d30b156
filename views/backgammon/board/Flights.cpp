#include "views/backgammon/board/Flights.h"

namespace parlour::backgammon {

std::vector<Flight> flightsFor(const Transition& transition, const BoardLayout& layout)
{
    std::vector<Flight> flights;
    Stacks stacks(transition.before);
    const auto fly = [&](Side side, Point from, Point to) {
        stacks.remove(side, from);
        flights.push_back({stacks, side, layout.slot(side, from, stacks.count(side, from)),
                           layout.slot(side, to, stacks.count(side, to))});
        stacks.add(side, to);
    };
    for (const Step step : transition.steps) {
        fly(transition.side, step.from, step.to);
        if (step.hits)
            fly(opponent(transition.side), step.to.opposite(), Point::bar());
    }

    if (transition.direction == Direction::Backward) {
        std::ranges::reverse(flights);
        for (Flight& flight : flights)
            std::swap(flight.from, flight.to);
    }
    return flights;
}

std::vector<Flight> flightsBack(const Turn& turn, Point from, QPointF attempted, bool wasDragged,
                                const BoardLayout& layout)
{
    const Side side = turn.side();
    Stacks stacks(turn.position());
    if (stacks.count(side, from) == 0)
        return {};
    stacks.remove(side, from);
    const QPointF home = layout.slot(side, from, stacks.count(side, from));
    const Flight back{stacks, side, attempted, home};
    return wasDragged ? std::vector{back} : std::vector{Flight{stacks, side, home, attempted}, back};
}

} // namespace parlour::backgammon
