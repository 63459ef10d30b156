#pragma once

#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/analysis/Arguments.h"
#include "model/backgammon/analysis/CubeReason.h"
#include "model/backgammon/analysis/Review.h"
#include "model/backgammon/analysis/ScoreShift.h"

namespace parlour::backgammon {

/// What a play costs beside the best, and why.
struct PlayFinding {
    Game game;
    PlayCritique critique;
    /// The rest is empty for the best play itself.
    Evidence evidence = {};
    Toll toll = {};
    /// The main one first. There are none if no idea accounts for the cost.
    Arguments reasons = {};
    /// For money the play would be the better of the two, or as good.
    bool isOnlyAtThisScore = false;
    std::optional<ScoreShift> shift = {};
};

/// What a double, a take or the lack of one costs, and why.
struct CubeFinding {
    /// As in a `Choice`.
    Game game;
    CubeCritique critique;
    CubeReason reason;
};

using Finding = std::variant<PlayFinding, CubeFinding>;

const Game& gameOf(const Finding& finding);
double costOf(const Finding& finding);
/// Whether the cost is more than slight, and more than the luck of a rollout.
bool isMistake(const Finding& finding);
/// The main one first.
std::vector<Idea> ideasOf(const Finding& finding);
Idea mainIdeaOf(const Finding& finding);

/// Finds the reasons. Each thread needs its own.
class Examiner {
public:
    /// Once `stop` is requested, what it finds is of no use.
    /// It need not play `futures` again.
    explicit Examiner(const Weights& weights, std::stop_token stop = {}, Futures futures = {})
        : m_weights(weights), m_stop(std::move(stop)), m_searcher(weights), m_futures(std::move(futures))
    {}

    const Futures& futures() const { return m_futures; }

    /// With the figures of `level`. None if the rules do not allow the choice, or it costs less than
    /// `leastCost`.
    std::optional<Finding> examine(const Choice& choice, double leastCost = 0, Level level = advisersLevel);
    /// With the figures of the note that it comes from.
    Finding examine(const Judged& judged, const Note& note);
    PlayFinding examine(const Game& game, const PlayCritique& critique);
    CubeFinding examine(const Game& game, const CubeCritique& critique) const;

private:
    Arguments reasonsIn(const PlayFinding& finding);
    bool wouldDoForMoney(Game game, const PlayCritique& critique);

    const Weights& m_weights;
    std::stop_token m_stop;
    Searcher m_searcher;
    Futures m_futures;
    std::optional<Game> m_rankedGame;
    std::vector<Candidate> m_ranked;
};

} // namespace parlour::backgammon
