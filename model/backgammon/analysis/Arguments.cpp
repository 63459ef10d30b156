#include "model/backgammon/analysis/Arguments.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// Whether the better play also keeps the other side from hitting, by what `argument` praises in it.
bool sparesHits(const Argument& argument, const Comparison& plays)
{
    switch (argument.motif) {
    case Motif::Hit:
    case Motif::GammonHit:
    case Motif::HitAndRun:
    case Motif::Attack:
    case Motif::OtherHit:
    case Motif::FrontHit:
    case Motif::EdgeHit:
    case Motif::LastStone:
    case Motif::TwoOnBar:
    case Motif::PointOnBlot:
    case Motif::Tempo:
    case Motif::MakeHomePoint:
    case Motif::MakeHomeBlock:
    case Motif::CoverBlot:
    case Motif::CloseAnchors:
    case Motif::CloseBoard:
    case Motif::BetterPoint:
    case Motif::KeepBetterPoint:
    case Motif::HoldOut:
    case Motif::NoRun:
    case Motif::BetterSlot:
    case Motif::KeepAnchor:
    case Motif::MakeAnchor:
    case Motif::FewerBlots:
    case Motif::SecondAnchor:
    case Motif::Disengage:
    case Motif::BackGame:
    case Motif::NoHit:
    case Motif::Bait:
    case Motif::WinGammon:
    case Motif::SaveGammon: return true;
    case Motif::MakePrime:
    case Motif::KeepPrime: {
        // A side that is bearing in past an anchor holds its points for safety, which is an idea of its own.
        const bool isBearingIn =
            zone::front.has(plays.before.rearmost()) && !plays.better.theirs().anchors().empty();
        return argument.better >= 4 && !isBearingIn;
    }
    case Motif::AdvanceAnchor:
    case Motif::KeepFrontAnchor:
    case Motif::MakeLink: {
        const Point point = argument.points.front();
        return plays.worse.stones(point) == 1 ||
               (plays.before.stones(point) == 1 && !zone::outfield.has(point));
    }
    case Motif::MakeBlock:
    case Motif::KeepBlock:
        return plays.worse.blots().size() >= plays.better.blots().size() &&
               !without(plays.worse.loneIn(zone::blockade), plays.better.blots()).empty();
    // A run in place of a hit leaves no return shot.
    case Motif::EscapeLast:
    case Motif::RunAhead:
    case Motif::Leap: return plays.worse.theirs().onBar() > plays.better.theirs().onBar();
    default: return false;
    }
}

/// The part of a cost that an argument could account for.
double scopeOf(const Argument& argument, const Comparison& plays, double cost)
{
    const Evidence& evidence = plays.evidence;
    if (!evidence.hasRolls())
        return cost;
    const double quiet = evidence.quietCost();
    // Where the other rolls favour the worse play, all that a deeper look adds must come of hits too.
    const double all = std::max(evidence.cost(), quiet < 0 ? cost / 2 : 0);
    switch (argument.motif) {
    case Motif::NoShot:
    case Motif::FewerShots:
    case Motif::UnderTheGun:
    case Motif::PointedOn:
    case Motif::LooseHit:
    case Motif::StrayBlot:
    case Motif::Duplication: return all - std::max(0.0, quiet);
    default: return std::max(quiet, sparesHits(argument, plays) ? all : evidence.costWithoutMoreHits());
    }
}

Arguments argumentsFor(const Comparison& plays)
{
    Arguments all = raceArguments(plays);
    if (plays.better.hasContact() || plays.worse.hasContact()) {
        for (const auto find : {hitArguments, pointArguments, riskArguments, clearingArguments, backArguments,
                                contactArguments, spareArguments, waitingArguments})
            std::ranges::move(find(plays), std::back_inserter(all));
    }
    return all;
}

/// It grows with the argument's strength, and never passes its scope.
double weightOf(const Argument& argument, const Comparison& plays, double cost)
{
    const double scope = scopeOf(argument, plays, cost);
    return scope <= 0 ? 0 : scope * argument.strength / (argument.strength + scope / 3);
}

/// Whether the chances move against what `argument` says that the better play is for.
bool isBelied(const Argument& argument, const Toll& toll)
{
    constexpr float clear = 0.015F;
    const Chances& better = toll.better;
    const Chances& worse = toll.worse;
    switch (argument.idea) {
    case Idea::Prime:
    case Idea::Board:
    case Idea::Builders:
    case Idea::Contact: {
        const bool isForTheGammon = toll.greatest() == Toll::Kind::GammonLosses;
        const bool isHopeless = better.win < (isForTheGammon ? 0.1F : 2 * clear);
        return isHopeless || (better.win < worse.win - clear && better.gammon <= worse.gammon);
    }
    case Idea::Safety:
        return better.gammonLoss > worse.gammonLoss + 2 * clear ||
               (better.win < worse.win - clear && better.gammonLoss >= worse.gammonLoss);
    default: return false;
    }
}

/// Whether `good`, the result of a play that is nearly the best, has the very fault that `argument` finds.
bool hasTheFaultToo(const Argument& argument, const Shape& worse, const Shape& good)
{
    switch (argument.motif) {
    case Motif::LooseHit:
    case Motif::StrayBlot:
    case Motif::NoRun:
    case Motif::PastIt:
    case Motif::Buried:
        return std::ranges::all_of(argument.points,
                                   [&](Point point) { return good.stones(point) == worse.stones(point); });
    default: return false;
    }
}

/// Weakens those of `all` that a play which is nearly as good does without.
void discount(Arguments& all, const Arguments& shared)
{
    // Small differences abound, so one that a good play lacks is most likely chance.
    constexpr double smallWorth = 0.07;
    for (Argument& argument : all) {
        // A hit makes another plan, which may well be as good as a quiet one.
        const bool isHit = argument.motif <= Motif::FightForPoint;
        if (isHit || std::ranges::count(shared, argument.idea, &Argument::idea) > 0)
            continue;
        const bool isSmall = argument.strength <= smallWorth &&
                             (argument.idea == Idea::Builders || argument.idea == Idea::Board);
        argument.strength *= isSmall ? 0.2 : 0.6;
    }
}

} // namespace

Toll Toll::of(const Chances& better, const Chances& worse, const Payoffs& payoffs)
{
    const double wins = 2.0 * (better.win - worse.win);
    const double gammons = payoffs.gammon * (better.gammon - worse.gammon);
    const double losses = payoffs.gammonLoss * (worse.gammonLoss - better.gammonLoss);
    return {better, worse, {{wins, gammons, losses}}, payoffs.backgammonLoss > 0.05};
}

Toll::Kind Toll::greatest() const
{
    return static_cast<Kind>(std::ranges::max_element(parts) - parts.begin());
}

Arguments reasonsFor(const Comparison& plays, double cost, std::span<const Comparison> controls)
{
    constexpr double goodShare = 0.3;
    // Where nothing has a good share, a smaller one will do for a difference that is plain to see.
    constexpr double leastShare = 0.2;
    constexpr double plainStrength = 0.025;
    // No one difference is usually worth more.
    constexpr double greatCost = 0.2;
    Arguments all = argumentsFor(plays);
    std::erase_if(all, [&](const Argument& argument) { return isBelied(argument, plays.toll); });
    for (const Comparison& control : controls) {
        std::erase_if(
            all, [&](const Argument& each) { return hasTheFaultToo(each, plays.worse, control.better); });
        discount(all, argumentsFor(control));
    }

    const auto weight = [&](const Argument& argument) { return weightOf(argument, plays, cost); };
    std::ranges::stable_sort(all, std::greater(), weight);
    // The cube can make a cost greater than what the rolls show.
    const double shown = plays.evidence.hasRolls() ? std::clamp(plays.evidence.cost(), cost / 2, cost) : cost;
    Arguments reasons;
    const auto gather = [&](double share, double leastStrength) {
        for (const Argument& argument : all) {
            const bool isNew = std::ranges::count(reasons, argument.idea, &Argument::idea) == 0;
            const bool isStrongEnough =
                argument.strength >= std::max(leastStrength, share * std::min(shown, greatCost));
            if (isNew && isStrongEnough && weight(argument) >= share * shown)
                reasons.push_back(argument);
        }
    };
    gather(goodShare, 0);
    if (reasons.empty())
        gather(leastShare, plainStrength);
    // That a play wins or saves gammons says less than how it does.
    std::ranges::stable_partition(reasons,
                                  [](const Argument& reason) { return reason.motif < Motif::WinGammon; });
    return reasons;
}

bool addsTo(const Argument& main, const Argument& other)
{
    const bool areBothHits = main.motif <= Motif::FightForPoint && other.motif <= Motif::FightForPoint;
    // That a point is held says more than that no blot is left there.
    const bool isForMore =
        main.idea == Idea::Safety && main.motif >= Motif::NoShot && main.motif <= Motif::Duplication;
    return !areBothHits && (main.points != other.points || isForMore);
}

} // namespace parlour::backgammon
