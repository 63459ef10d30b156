#include "model/backgammon/rules/Step.h"

#include <algorithm>

namespace parlour::backgammon {

std::optional<Refusal> checkSetOff(const Position& position, Side side, Move move)
{
    // A move from the tray is wrong in its direction, whether or not a stone lies there.
    if (move.from != Point::off() && position.stones(side, move.from) == 0)
        return Refusal{Reason::NoStone, move, position, {move.from}};
    if (move.from != Point::bar() && position.stones(side, Point::bar()) > 0)
        return Refusal{Reason::BarFirst, move, position, {Point::bar()}};
    if (move.distance() <= 0)
        return Refusal{Reason::WrongDirection, move, position};
    return std::nullopt;
}

std::expected<Step, Refusal> judgeStep(const Position& position, Side side, Point from, Die die)
{
    const Move move{from, from.after(die)};
    if (auto refusal = checkSetOff(position, side, move))
        return std::unexpected(*refusal);

    const auto refuse = [&](Reason reason, std::vector<Point> causes) {
        return std::unexpected(Refusal{reason, move, position, std::move(causes)});
    };
    if (move.to == Point::off()) {
        const Point home(Point::homeSize);
        if (position.rearmost(side) > home)
            return refuse(Reason::NotAllHome, position.occupiedBehind(side, home));
        if (die.pips() > move.distance() && position.rearmost(side) > from)
            return refuse(Reason::HigherStone, position.occupiedBehind(side, from));
    }
    if (position.isBlocked(side, move.to))
        return refuse(Reason::Blocked, {move.to});
    return Step{from, move.to, die, position.opposing(side, move.to) == 1};
}

std::expected<Step, Refusal> judgeWithAnyDie(const Position& position, Side side, Move move)
{
    if (auto refusal = checkSetOff(position, side, move))
        return std::unexpected(*refusal);
    if (Die::isFace(move.distance()))
        return judgeStep(position, side, move.from, Die(move.distance()));
    if (move.to == Point::off())
        return std::unexpected(Refusal{Reason::NotAllHome, move, position,
                                       position.occupiedBehind(side, Point(Point::homeSize))});
    return std::unexpected(Refusal{Reason::TooFar, move, position});
}

} // namespace parlour::backgammon
