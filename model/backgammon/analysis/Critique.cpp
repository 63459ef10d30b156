#include "model/backgammon/analysis/Critique.h"

namespace parlour::backgammon {

std::optional<PlayCritique> critiquePlay(Player& judge, const Game& game, const Position& result)
{
    const auto plays = judge.rank(game);
    const auto made =
        std::ranges::find(plays, result, [](const Candidate& candidate) { return candidate.play.result; });
    if (made == plays.end())
        return std::nullopt;
    return PlayCritique{*made, plays.front(), plays.size() == 1};
}

double CubeCritique::cost() const
{
    const double gainByDoubling = advice.ifDoubled() - advice.ifKept;
    switch (deed) {
    case Deed::Kept: return std::max(0.0, gainByDoubling);
    case Deed::Doubled: return std::max(0.0, -gainByDoubling);
    case Deed::Taken: return advice.ifTaken - advice.ifDoubled();
    case Deed::Dropped: break;
    }
    return CubeAdvice::ifDropped - advice.ifDoubled();
}

} // namespace parlour::backgammon
