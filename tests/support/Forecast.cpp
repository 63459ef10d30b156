#include "tests/support/Forecast.h"

#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/formats/ShippedWeights.h"

#include <algorithm>

namespace parlour::test {

using namespace backgammon;

namespace {

/// Where a side has been hit, and at which of the mover's turns. The reply to the play itself is at turn 0.
struct Blow {
    bool isOnMover;
    int turn;
    /// In the mover's numbering.
    int point;
};

struct Future {
    Position end;
    Side mover;
    std::vector<Blow> blows = {};

    int stonesFrom(int point) const
    {
        int count = 0;
        for (; point <= 25; ++point)
            count += end.stones(mover, Point(point));
        return count;
    }

    bool hasBlow(bool isOnMover, int low, int high, int firstTurn = 0) const
    {
        return std::ranges::any_of(blows, [&](const Blow& blow) {
            return blow.isOnMover == isOnMover && blow.point >= low && blow.point <= high &&
                   blow.turn >= firstTurn;
        });
    }
};

Future futureOf(Searcher& searcher, const Game& game, Position position, int turns, const DiceSource& dice)
{
    const Stakes stakes = stakesOf(game);
    Future future{position, game.side};
    for (int count = 1; count <= 2 * turns + 1 && !position.isOver(); ++count) {
        const bool isReply = count % 2 == 1;
        const Side side = isReply ? opponent(game.side) : game.side;
        const Play play = searcher.bestReply(position, side, Roll::from(dice), stakes, 0).play;
        for (const Step step : play.steps()) {
            if (step.hits)
                future.blows.push_back(
                    {isReply, count / 2, (isReply ? step.to.opposite() : step.to).number()});
        }
        position = play.result;
        if (!isReply)
            future.end = position;
    }
    return future;
}

bool happensIn(const Future& future, const Argument& argument, const Future& start)
{
    switch (argument.motif) {
    case Motif::BoardToCome:
    case Motif::PrimeToCome: return future.end.stones(future.mover, argument.aim.value()) >= 2;
    case Motif::SlotToCover: return future.end.stones(future.mover, argument.points.front()) >= 2;
    case Motif::ShotsToCome: return future.hasBlow(false, 7, 24);
    case Motif::AttackToCome: return future.hasBlow(false, 1, 6);
    case Motif::RearToClear:
    case Motif::SafetyToCome: return future.hasBlow(true, 1, 18, 1);
    case Motif::HitToFear: return future.hasBlow(true, 1, 17);
    case Motif::AttackToFear: return future.hasBlow(true, 1, 24);
    default: return future.stonesFrom(19) < start.stonesFrom(19);
    }
}

} // namespace

bool comesTrue(const Argument& argument, const PlayFinding& finding)
{
    constexpr int games = 400;
    // Three standard errors, at the worst.
    constexpr int slack = 9;
    const bool isFar = argument.motif == Motif::ShotsToCome || argument.motif == Motif::RearToClear ||
                       argument.motif == Motif::SafetyToCome;
    Searcher searcher(shippedWeights());
    const DiceSource dice = fairDice(5);
    const auto comesOut = [&](const Position& result, int expected) {
        int count = 0;
        for (int game = 0; game < games; ++game) {
            const Future future = futureOf(searcher, finding.game, result, isFar ? 4 : 3, dice);
            count += happensIn(future, argument, {result, finding.game.side}) ? 1 : 0;
        }
        return std::abs(100 * count / games - expected) <= slack;
    };

    const Position& better = finding.critique.best.play.result;
    const Position& worse = finding.critique.made.play.result;
    const bool isAFear = argument.idea == Idea::Safety;
    const bool isOfWorse = isAFear && argument.motif != Motif::SafetyToCome;
    const auto isPlacedSo = [&](Point point) {
        const int more = better.stones(finding.game.side, point) - worse.stones(finding.game.side, point);
        return isOfWorse ? more < 0 : more > 0;
    };
    return !argument.points.empty() && std::ranges::all_of(argument.points, isPlacedSo) &&
           (argument.better < argument.worse) == isAFear && comesOut(better, argument.better) &&
           comesOut(worse, argument.worse);
}

} // namespace parlour::test
