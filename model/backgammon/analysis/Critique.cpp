#include "model/backgammon/analysis/Critique.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {
namespace {

constexpr double leastDifference = 0.001;

} // namespace

std::optional<PlayCritique> critiquePlay(std::span<const Candidate> ranked, const Position& result)
{
    const auto made =
        std::ranges::find(ranked, result, [](const Candidate& each) { return each.play.result; });
    if (made == ranked.end())
        return std::nullopt;
    return PlayCritique{*made, ranked.front(),
                        ranked.front().equity - ranked.back().equity >= leastDifference};
}

CubeDeed CubeCritique::best() const
{
    if (isAnswer())
        return advice.shouldTake() ? CubeDeed::Taken : CubeDeed::Dropped;
    return advice.shouldDouble() ? CubeDeed::Doubled : CubeDeed::Kept;
}

double CubeCritique::cost() const
{
    const double gainByDoubling = advice.ifDoubled() - advice.ifKept;
    switch (deed) {
    case CubeDeed::Kept: return std::max(0.0, gainByDoubling);
    case CubeDeed::Doubled: return std::max(0.0, -gainByDoubling);
    case CubeDeed::Taken: return advice.ifTaken - advice.ifDoubled();
    case CubeDeed::Dropped: break;
    }
    return CubeAdvice::ifDropped - advice.ifDoubled();
}

bool CubeCritique::isDecision() const
{
    constexpr double plainlyBetter = 0.2;
    constexpr double hopeless = -0.9;
    if (isAnswer())
        return std::abs(advice.ifTaken - CubeAdvice::ifDropped) >= leastDifference;
    if (deed == CubeDeed::Doubled || cost() >= leastDifference)
        return true;
    const bool isObvious = advice.ifKept - advice.ifDoubled() > plainlyBetter ||
                           std::abs(advice.ifKept - advice.ifTaken) < leastDifference ||
                           std::max(advice.ifKept, advice.ifTaken) < hopeless;
    return !isObvious;
}

} // namespace parlour::backgammon
