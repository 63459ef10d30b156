#include "tests/support/Forecast.h"

#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/formats/ShippedWeights.h"

#include <algorithm>

namespace parlour::test {

using namespace backgammon;

namespace {

/// A hit.
struct Blow {
    bool isOnMover;
    /// In the mover's numbering.
    int point;
};

struct Future {
    Position end;
    Side mover;
    Position start = end;
    std::vector<Blow> blows = {};

    int backStonesIn(const Position& position) const
    {
        int stones = 0;
        for (int point = 18; point <= 25; ++point)
            stones += position.stones(mover, Point(point));
        return stones;
    }

    bool holds(int point) const { return end.stones(mover, Point(point)) >= 2; }

    int homePoints() const
    {
        return static_cast<int>(
            std::ranges::count_if(std::array{1, 2, 3, 4, 5, 6}, [this](int point) { return holds(point); }));
    }

    /// In front of the other side's last stone.
    int longestRow() const
    {
        int longest = 0;
        const int last = 25 - end.rearmost(opponent(mover)).number();
        for (int point = last + 1, length = 0; point <= 11; ++point) {
            length = holds(point) ? length + 1 : 0;
            longest = std::max(longest, length);
        }
        return longest;
    }

    bool hasBlow(bool isOnMover, int low, int high) const
    {
        return std::ranges::any_of(blows, [&](const Blow& blow) {
            return blow.isOnMover == isOnMover && blow.point >= low && blow.point <= high;
        });
    }
};

Future futureOf(Searcher& searcher, const Game& game, Position position, int turns, const DiceSource& dice)
{
    const Stakes stakes = stakesOf(game);
    Future future{position, game.side};
    for (int count = 1; count <= 2 * turns && !position.isOver(); ++count) {
        const bool isReply = count % 2 == 1;
        const Side side = isReply ? opponent(game.side) : game.side;
        const Play play = searcher.bestReply(position, side, Roll::from(dice), stakes, 0).play;
        for (const Step step : play.steps()) {
            if (step.hits)
                future.blows.push_back({isReply, (isReply ? step.to.opposite() : step.to).number()});
        }
        position = play.result;
        future.end = position;
    }
    return future;
}

bool happensIn(const Future& future, const Argument& argument)
{
    switch (argument.motif) {
    case Motif::BoardToCome:
    case Motif::PrimeToCome: return future.end.stones(future.mover, argument.aim.value()) >= 2;
    case Motif::SlotToCover: return future.end.stones(future.mover, argument.points.front()) >= 2;
    case Motif::BoardToGrow:
    case Motif::BoardToLast: return future.homePoints() >= argument.size;
    case Motif::PrimeToGrow: return future.longestRow() >= argument.size;
    case Motif::ShotsToCome: return future.hasBlow(false, 7, 24);
    case Motif::AttackToCome: return future.hasBlow(false, 1, 6);
    case Motif::EscapeToCome: return future.backStonesIn(future.end) < future.backStonesIn(future.start);
    case Motif::RearToClear:
    case Motif::SafetyToCome:
    case Motif::HitToFear: return future.hasBlow(true, 1, 18);
    default: return false;
    }
}

} // namespace

bool comesTrue(const Argument& argument, const PlayFinding& finding)
{
    constexpr int games = 1000;
    // Three standard errors, at the worst.
    constexpr int slack = 6;
    const bool isFar = argument.motif == Motif::ShotsToCome || argument.motif == Motif::RearToClear ||
                       argument.motif == Motif::SafetyToCome;
    Searcher searcher(shippedWeights());
    const auto countAfter = [&](const Position& result) {
        int count = 0;
        for (int game = 0; game < games; ++game) {
            const Future future = futureOf(searcher, finding.game, result, isFar ? 5 : 3, fairDice(game));
            count += happensIn(future, argument) ? 1 : 0;
        }
        return 100.0 * count / games;
    };

    const Position& better = finding.critique.best.play.result;
    const Position& worse = finding.critique.made.play.result;
    const bool isAFear = argument.idea == Idea::Safety;
    const auto isPlacedSo = [&](Point point) {
        const int own = better.stones(finding.game.side, point);
        const int other = worse.stones(finding.game.side, point);
        if (argument.motif == Motif::HitToFear)
            return other == 1 && own != 1;
        return argument.motif == Motif::RearToClear ? own < other : own > other;
    };
    const double inBetter = countAfter(better);
    const double inWorse = countAfter(worse);
    return !argument.points.empty() && std::ranges::all_of(argument.points, isPlacedSo) &&
           (isAFear ? inBetter < inWorse : inBetter > inWorse) &&
           std::abs(inBetter - argument.better) <= slack && std::abs(inWorse - argument.worse) <= slack;
}

} // namespace parlour::test
