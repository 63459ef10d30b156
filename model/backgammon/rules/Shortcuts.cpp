#include "model/backgammon/rules/Shortcuts.h"

#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/rules/Plays.h"

#include <algorithm>

namespace parlour::backgammon {

std::optional<Step> usualStep(const Turn& turn, Point from)
{
    for (const Die die : turn.diceLeft()) {
        if (const auto step = judgeDie(turn, from, die))
            return *step;
    }
    return std::nullopt;
}

std::optional<Steps> stepsThatMake(const Turn& turn, Point point)
{
    if (turn.diceLeft().size() < 2 || !point.isOnBoard() || turn.position().stones(turn.side(), point) > 0)
        return std::nullopt;
    Steps steps;
    for (const Die die : std::span(turn.diceLeft()).first(2)) {
        const int from = point.number() + die.pips();
        if (from > Point::bar().number())
            return std::nullopt;
        const auto step = judgeDie(turn.after(steps), Point(from), die);
        if (!step)
            return std::nullopt;
        steps.push_back(*step);
    }
    return steps;
}

std::optional<Steps> forcedPlay(const Turn& turn)
{
    const auto plays = legalPlays(turn.start(), turn.side(), turn.roll().value());
    if (plays.size() != 1)
        return std::nullopt;
    return Steps(plays.front().steps().begin(), plays.front().steps().end());
}

std::optional<Steps> plainBearOff(const Turn& turn)
{
    const Position& start = turn.start();
    const Side side = turn.side();
    if (start.rearmost(side) > start.rearmost(opponent(side)).opposite())
        return std::nullopt;
    for (const Play& play : legalPlays(start, side, turn.roll().value())) {
        if (std::ranges::all_of(play.steps(), [](Step step) { return step.to == Point::off(); }))
            return Steps(play.steps().begin(), play.steps().end());
    }
    return std::nullopt;
}

} // namespace parlour::backgammon
