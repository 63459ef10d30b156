#include "model/backgammon/analysis/Arguments.h"

#include "model/backgammon/analysis/Forecasts.h"
#include "model/backgammon/analysis/Objections.h"
#include "model/backgammon/analysis/Promises.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// Whether the better play also keeps the other side from hitting, by what `argument` praises in it.
bool sparesHits(const Argument& argument, const Comparison& plays)
{
    if (argument.isHit())
        return argument.motif != Motif::StopAnchor && argument.motif != Motif::StopEscape;
    switch (argument.motif) {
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
    case Motif::NotYet:
    case Motif::RunFromGammon:
    case Motif::HurryHome:
    case Motif::Straggler:
    case Motif::Bait:
    case Motif::DeepHit:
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
        const bool tidiesTheBack =
            argument.motif == Motif::AdvanceAnchor &&
            plays.better.loneIn(zone::anchorage).size() <= plays.worse.loneIn(zone::anchorage).size();
        return tidiesTheBack || plays.worse.stones(point) == 1 ||
               (plays.before.stones(point) == 1 && !zone::outfield.has(point));
    }
    case Motif::MakeBlock:
    case Motif::KeepBlock:
        return plays.worse.blots().size() >= plays.better.blots().size() &&
               !without(plays.worse.loneIn(zone::blockade), plays.better.blots()).empty();
    // A run in place of a hit leaves no return shot.
    case Motif::EscapeLast:
    case Motif::RunAhead:
    case Motif::Leap:
        if (plays.worse.theirs().onBar() > plays.better.theirs().onBar())
            return true;
        [[fallthrough]];
    case Motif::Escape: return plays.evidence.moreHitsAt(argument.points.back()) >= 8;
    // The other play spends the die on a split.
    case Motif::Develop:
        return plays.worse.loneIn({zone::anchorage.lowest, 22}).size() >
               plays.better.loneIn({zone::anchorage.lowest, 22}).size();
    default: return false;
    }
}

/// The part of a cost that an argument could account for.
double scopeOf(const Argument& argument, const Comparison& plays)
{
    const Evidence& evidence = plays.evidence;
    if (!evidence.hasRolls())
        return plays.cost;
    const double quiet = evidence.quietCost();
    // Where the other rolls favour the worse play, all that a deeper look adds must come of hits too.
    const double all = std::max(evidence.cost(), quiet < 0 ? plays.cost / 2 : 0);
    if (argument.isAboutShots() && argument.motif != Motif::FewerBlots)
        return all - std::max(0.0, quiet);
    return std::max(quiet, sparesHits(argument, plays) ? all : evidence.costWithoutMoreHits());
}

Arguments argumentsFor(const Comparison& plays)
{
    Arguments all = raceArguments(plays);
    if (plays.better.hasContact() || plays.worse.hasContact()) {
        for (const auto find : {hitArguments, pointArguments, riskArguments, clearingArguments, runArguments,
                                backArguments, contactArguments, spareArguments, waitingArguments})
            std::ranges::move(find(plays), std::back_inserter(all));
    }
    return all;
}

/// It grows with the argument's strength, and never passes its scope.
double weightOf(const Argument& argument, const Comparison& plays)
{
    const double scope = scopeOf(argument, plays);
    return scope <= 0 ? 0 : scope * argument.strength / (argument.strength + scope / 3);
}

/// These come with many a play that is made for another reason, and so yield to one of nearly their weight.
bool isOftenASideEffect(const Argument& argument)
{
    constexpr std::array motifs{Motif::UnderTheGun, Motif::PointedOn, Motif::FewerBlots, Motif::KeepLink,
                                Motif::MakeLink,    Motif::Reinforce, Motif::Unstack,    Motif::PastIt,
                                Motif::TidyBoard,   Motif::FreeTurn,  Motif::DeepHit};
    const bool isLastPoint = argument.idea == Idea::Anchor && argument.points == Points{Point(24)};
    const bool isDeepGap = argument.motif == Motif::Ammunition && zone::deep.has(argument.points.front());
    const bool isFewShots =
        (argument.motif == Motif::StrayBlot && argument.worse <= 5) ||
        (argument.motif == Motif::FewerShots && 5 * argument.better >= 4 * argument.worse);
    return isLastPoint || isDeepGap || isFewShots || std::ranges::count(motifs, argument.motif) > 0;
}

/// That a play wins or saves gammons says less than how it does.
bool tellsHow(const Argument& argument)
{
    return argument.motif < Motif::WinGammon;
}

/// The others are seldom what a play is made for, and yield to any that is.
bool mayLead(const Argument& argument)
{
    constexpr std::array slight{Motif::MakeLink, Motif::KeepLink, Motif::FreeTurn, Motif::Reinforce,
                                Motif::FewerBlots};
    return tellsHow(argument) && std::ranges::count(slight, argument.motif) == 0;
}

void dropObjected(Arguments& all, const Comparison& plays, std::span<const Comparison> controls)
{
    std::erase_if(all, [&](const Argument& argument) {
        return isBelied(argument, plays) || std::ranges::any_of(controls, [&](const Comparison& control) {
                   return hasTheFaultToo(argument, plays.worse, control.better);
               });
    });
}

/// Those of `all` that account for this share of the cost: one for each idea, the most telling first.
Arguments accountingFor(double share, Arguments all, const Comparison& plays, Outlook& outlook)
{
    // A slighter difference is as often chance as it is the reason.
    constexpr double plainStrength = 0.024;
    // No one difference is usually worth more.
    constexpr double greatCost = 0.2;
    const auto weight = [&](const Argument& argument) { return weightOf(argument, plays); };
    std::ranges::stable_sort(all, std::greater(), [&](const Argument& argument) {
        return weight(argument) * (isOftenASideEffect(argument) ? 0.7 : 1);
    });
    // The cube can make a cost greater than what the rolls show.
    const double shown = plays.evidence.hasRolls()
                             ? std::clamp(plays.evidence.cost(), plays.cost / 2, plays.cost)
                             : plays.cost;
    Arguments reasons;
    for (const Argument& argument : all) {
        const bool isNew = std::ranges::count(reasons, argument.idea, &Argument::idea) == 0;
        const bool isPlain = argument.strength >= plainStrength || argument.motif == Motif::StrayBlot;
        const bool isStrongEnough = isPlain && argument.strength >= share * std::min(shown, greatCost);
        if (isNew && isStrongEnough && weight(argument) >= share * shown &&
            isBorneOut(argument, plays, outlook))
            reasons.push_back(argument);
    }
    return reasons;
}

/// A roll that makes one of the best points, or frees the last back stones, also leaves few shots. What it
/// gains is the better thing to learn.
void leadWithTheGain(Arguments& reasons, const Arguments& all, const Comparison& plays, Outlook& outlook)
{
    if (reasons.empty() || !reasons.front().isAboutShots() || plays.better.theirs().homePoints() >= 5)
        return;
    const int moreHits = plays.evidence.worse.throwsThatHit() - plays.evidence.better.throwsThatHit();
    const auto isAGain = [&](const Argument& each) {
        if (each.motif == Motif::EscapeLast || each.motif == Motif::RunTogether)
            return moreHits <= 8 && each.strength >= 0.1 && isBorneOut(each, plays, outlook);
        if (each.motif == Motif::MakeAnchor || each.motif == Motif::AdvanceAnchor)
            return each.points.front() <= Point(21) && each.strength >= 0.1;
        if (each.motif == Motif::MakeBlock)
            return each.points.front() == Point(7) && each.strength >= 0.08;
        return (each.motif == Motif::MakeHomeBlock || each.motif == Motif::BetterPoint) &&
               Zone{4, 5}.has(each.points.front()) && each.strength >= 0.05;
    };
    Arguments gains;
    std::ranges::copy_if(all, std::back_inserter(gains), isAGain);
    const auto gain = std::ranges::max_element(gains, {}, &Argument::strength);
    if (gain == gains.end())
        return;
    std::erase_if(reasons, [&](const Argument& each) { return each.idea == gain->idea; });
    reasons.insert(reasons.begin(), *gain);
}

/// A detail has no strength of its own to go by, so it has to pass every other test: the cost is modest and
/// does not come of being hit, and each play that is nearly as good has the detail too.
std::optional<Argument> detailFor(const Comparison& plays, std::span<const Comparison> controls,
                                  Outlook& outlook)
{
    constexpr double mostCost = 0.15;
    if (plays.cost > mostCost || !plays.evidence.hasRolls() || plays.evidence.quietCost() < 0.6 * plays.cost)
        return std::nullopt;
    for (const Argument& detail : detailArguments(plays)) {
        const auto hasItToo = [&](const Comparison& control) {
            return std::ranges::count(detailArguments(control), detail.motif, &Argument::motif) > 0;
        };
        if (!isBelied(detail, plays) && std::ranges::all_of(controls, hasItToo) &&
            isBorneOut(detail, plays, outlook))
            return detail;
    }
    return std::nullopt;
}

/// The one that accounts for the most, if that is a good part of the cost.
std::optional<Argument> forecastFor(const Comparison& plays, std::span<const Comparison> controls,
                                    Outlook& outlook)
{
    Arguments all = forecastArguments(plays, outlook);
    std::erase_if(all, [&](const Argument& each) {
        return each.strength < 0.35 * plays.cost || !isBorneOut(each, plays, outlook);
    });
    dropObjected(all, plays, controls);
    if (all.empty())
        return std::nullopt;
    // A point or a hit says more than a size.
    return std::ranges::max(all, {},
                            [](const Argument& each) { return std::pair(each.size == 0, each.strength); });
}

} // namespace

bool Comparison::doesWorseStartAGoodPoint() const
{
    const Points started = without(worse.loneIn(zone::good), before.occupiedIn(zone::good));
    return !without(started, better.occupiedIn(zone::good)).empty();
}

bool Comparison::doesWorseBreakAPoint() const
{
    const Points broken = without(before.heldIn(zone::front), worse.heldIn(zone::front));
    return without(broken, better.heldIn(zone::front)) != broken &&
           worse.heldIn(zone::front).size() < better.heldIn(zone::front).size();
}

Arguments reasonsFor(const Comparison& plays, std::span<const Comparison> controls, Outlook& outlook)
{
    constexpr double goodShare = 0.3;
    // Where nothing has a good share, a smaller one will do.
    constexpr double leastShare = 0.2;
    Arguments all = argumentsFor(plays);
    dropObjected(all, plays, controls);
    for (const Comparison& control : controls) {
        if (hasTheGist(control, plays))
            keepShared(all, argumentsFor(control));
    }
    Arguments discounted = all;
    for (const Comparison& control : controls)
        discount(discounted, argumentsFor(control));

    Arguments reasons = accountingFor(goodShare, discounted, plays, outlook);
    if (reasons.empty())
        reasons = accountingFor(leastShare, discounted, plays, outlook);
    if (std::ranges::none_of(reasons, tellsHow)) {
        if (const auto detail = detailFor(plays, controls, outlook))
            reasons.push_back(*detail);
        else if (const auto forecast = forecastFor(plays, controls, outlook))
            reasons.push_back(*forecast);
    }
    // A play that is nearly as good may follow another plan altogether.
    if (reasons.empty())
        reasons = accountingFor(goodShare, all, plays, outlook);
    std::ranges::stable_partition(reasons, tellsHow);
    std::ranges::stable_partition(reasons, mayLead);
    leadWithTheGain(reasons, discounted, plays, outlook);
    // Hardly any point is made as a place to land, yet what is foreseen would pass the new point over.
    if (!reasons.empty() && reasons.front().motif == Motif::MakeLink)
        reasons.erase(reasons.begin());
    return reasons;
}

bool addsTo(const Argument& main, const Argument& other)
{
    const bool areBothHits = main.isHit() && other.isHit();
    // That a point is held says more than that no blot is left there.
    const bool isForMore = main.idea == Idea::Safety && main.isAboutShots();
    const bool isTheSameStep = main.motif == Motif::Circulate && other.idea == Idea::Split;
    return !areBothHits && !isTheSameStep && (main.points != other.points || isForMore);
}

} // namespace parlour::backgammon
