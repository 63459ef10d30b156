#include "model/backgammon/rules/Diagnosis.h"

namespace parlour::backgammon {
namespace {

// The runs of dice that take one stone over the distance of `move`.
std::vector<std::vector<Die>> coveringRuns(std::vector<Die> dice, Move move)
{
    std::vector<std::vector<Die>> runs;
    do {
        std::vector<Die> run;
        for (Point at = move.from; const Die die : dice) {
            run.push_back(die);
            at = at.after(die);
            if (at == move.to) {
                runs.push_back(run);
                break;
            }
        }
    } while (std::ranges::prev_permutation(dice).found);
    return runs;
}

std::optional<Refusal> firstObstacle(Position position, Side side, Point at, const std::vector<Die>& run)
{
    for (const Die die : run) {
        const auto step = judgeStep(position, side, at, die);
        if (!step)
            return step.error();
        position.play(side, *step);
        at = step->to;
    }
    return std::nullopt;
}

Refusal findCause(const Turn& turn, Move move)
{
    const Position& position = turn.position();
    const Side side = turn.side();
    if (auto refusal = checkSetOff(position, side, move))
        return *refusal;

    const auto runs = coveringRuns(turn.diceLeft(), move);
    if (move.to == Point::off()) {
        // The last stone outside may come home and bear off in one move.
        const auto outside = position.occupiedBehind(side, Point(Point::homeSize));
        const bool isLastOutside = outside == std::vector{move.from} && position.stones(side, move.from) == 1;
        if (!outside.empty() && (!isLastOutside || runs.empty()))
            return {Reason::NotAllHome, move, position, outside};
    }
    if (runs.empty())
        return {Reason::WrongDistance, move, position};

    Refusal earliest{Reason::Blocked, move, position};
    for (const auto& run : runs) {
        const auto obstacle = firstObstacle(position, side, move.from, run);
        if (obstacle && obstacle->reason < earliest.reason)
            earliest = {obstacle->reason, move, position, obstacle->causes};
        else if (obstacle && earliest.reason == Reason::Blocked)
            earliest.causes.push_back(obstacle->move.to);
    }
    // A closed destination is the plainest cause, whatever else lies on the way.
    if (position.isBlocked(side, move.to))
        return {Reason::Blocked, move, position, {move.to}};
    return earliest;
}

} // namespace

Refusal diagnose(const Turn& turn, Move move)
{
    Refusal refusal = findCause(turn, move);
    refusal.diceLeft = turn.diceLeft();
    return refusal;
}

} // namespace parlour::backgammon
