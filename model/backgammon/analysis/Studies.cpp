#include "model/backgammon/analysis/Studies.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace parlour::backgammon {

namespace {

/// Fewer games miss the rare turns on which the error depends.
constexpr int fewestGames = 324;

constexpr std::size_t keptStart = 0;
constexpr std::size_t takenStart = 1;

/// Brings the plays that are to be rolled out to the front, and counts them.
std::size_t gatherClose(std::span<Candidate> ranked, const std::optional<Position>& chosen)
{
    constexpr std::size_t fewest = 2;
    constexpr std::size_t most = 5;
    constexpr double within = 0.04;
    const auto isClose = [&](const Candidate& each) {
        return each.grounds == ranked.front().grounds && ranked.front().equity - each.equity < within;
    };
    const std::size_t close = std::min(
        ranked.size(), std::clamp<std::size_t>(std::ranges::count_if(ranked, isClose), fewest, most));
    const auto rest = std::ranges::stable_partition(
        ranked.subspan(close), [&](const Candidate& each) { return each.play.result == chosen; });
    return ranked.size() - rest.size();
}

std::vector<RolloutStart> startsAfter(const Game& game, std::span<const Candidate> plays)
{
    std::vector<RolloutStart> starts;
    for (const Candidate& candidate : plays) {
        Game next = game.withRoll(opponent(game.side), std::nullopt);
        next.position = candidate.play.result;
        starts.push_back({next});
    }
    return starts;
}

bool isWithinMargin(double difference, double standardError)
{
    return std::abs(difference) < Grounds::errorsInAMargin * standardError;
}

/// A difference needs no more games once it is plain, or plainly too small to matter.
double progressOn(double difference, double standardError)
{
    // More than a margin, since the question is put again and again.
    constexpr double errors = 3;
    constexpr double trifle = 0.01;
    const double allowed = std::max(std::abs(difference), trifle) / errors;
    return standardError <= allowed ? 1 : std::pow(allowed / standardError, 2);
}

double progressOfCount(const Rollout& rollout)
{
    return std::min(1.0, static_cast<double>(rollout.games()) / fewestGames);
}

} // namespace

PlayStudy::PlayStudy(const Weights& weights, const Game& game, std::vector<Candidate> ranked,
                     const RolloutPlan& plan, const std::optional<Position>& chosen)
    : m_mover(game.side),
      m_stakes(stakesOf(game)),
      m_ranked(std::move(ranked)),
      m_count(gatherClose(m_ranked, chosen)),
      m_rollout(weights, startsAfter(game, std::span(m_ranked).first(m_count)), plan)
{}

double PlayStudy::equityOf(std::size_t index) const
{
    return m_stakes.inPoints(m_mover, -m_rollout.mean(index).worth);
}

std::size_t PlayStudy::best() const
{
    return std::ranges::max(std::views::iota(0UZ, m_count), {},
                            [this](std::size_t index) { return equityOf(index); });
}

std::vector<Candidate> PlayStudy::result() const
{
    const std::size_t leader = best();
    std::vector<Candidate> plays = m_ranked;
    for (std::size_t index = 0; index < m_count; ++index) {
        Candidate& play = plays[index];
        play.chances = m_rollout.mean(index).chances.flipped();
        play.equity = equityOf(index);
        play.grounds = {.games = m_rollout.games(),
                        .standardError = m_rollout.standardError(index) / m_stakes.point()};
        play.isTooCloseToCall =
            index != leader && isWithinMargin(equityOf(leader) - play.equity,
                                              m_rollout.standardError(index, leader) / m_stakes.point());
    }
    sortBestFirst(std::span(plays).first(m_count), m_mover);
    holdDown(plays);
    return plays;
}

double PlayStudy::progress() const
{
    const std::size_t leader = best();
    double least = progressOfCount(m_rollout);
    for (std::size_t index = 0; index < m_count; ++index) {
        const double error = m_rollout.standardError(index, leader) / m_stakes.point();
        least = std::min(least, progressOn(equityOf(leader) - equityOf(index), error));
    }
    return least;
}

CubeStudy::CubeStudy(const Weights& weights, const Game& game, const RolloutPlan& plan)
    : m_side(game.side),
      m_isDoubled(game.phase == Phase::Doubled),
      m_stakes(stakesOf(game)),
      m_rollout(
          weights,
          {{.game = game.withRoll(game.side, std::nullopt), .hasDeclinedToDouble = true}, {afterTake(game)}},
          plan)
{}

double CubeStudy::errorOfDouble(const CubeAdvice& advice) const
{
    if (advice.shouldTake())
        return m_rollout.standardError(keptStart, takenStart) / m_stakes.point();
    return m_rollout.standardError(keptStart) / m_stakes.point();
}

double CubeStudy::errorOfTake() const
{
    return m_rollout.standardError(takenStart) / m_stakes.point();
}

CubeAdvice CubeStudy::result() const
{
    const Outcome kept = m_rollout.mean(keptStart);
    const double errorOfKept = m_rollout.standardError(keptStart) / m_stakes.point();
    CubeAdvice advice{
        .chances = kept.chances,
        .mayDouble = m_stakes.mayDouble(m_side, m_stakes.cube()),
        .ifKept = m_stakes.inPoints(m_side, kept.worth),
        .ifTaken = m_stakes.inPoints(m_side, m_rollout.mean(takenStart).worth),
        .grounds = {.games = m_rollout.games(), .standardError = std::max(errorOfKept, errorOfTake())}};
    advice.isDoubleTooCloseToCall = isWithinMargin(advice.ifDoubled() - advice.ifKept, errorOfDouble(advice));
    advice.isTakeTooCloseToCall = isWithinMargin(advice.ifTaken - CubeAdvice::ifDropped, errorOfTake());
    return advice;
}

double CubeStudy::progress() const
{
    const CubeAdvice advice = result();
    const double onTake = std::min(progressOfCount(m_rollout),
                                   progressOn(advice.ifTaken - CubeAdvice::ifDropped, errorOfTake()));
    if (m_isDoubled)
        return onTake;
    return std::min(onTake, progressOn(advice.ifDoubled() - advice.ifKept, errorOfDouble(advice)));
}

} // namespace parlour::backgammon
