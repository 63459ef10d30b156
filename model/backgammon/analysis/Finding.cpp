#include "model/backgammon/analysis/Finding.h"

#include "model/backgammon/engine/MatchEquity.h"

#include <algorithm>
#include <utility>

namespace parlour::backgammon {

const Game& gameOf(const Finding& finding)
{
    return std::visit([](const auto& each) -> const Game& { return each.game; }, finding);
}

double costOf(const Finding& finding)
{
    return std::visit([](const auto& each) { return each.critique.cost(); }, finding);
}

bool isMistake(const Finding& finding)
{
    if (gradeOf(costOf(finding)) == Grade::Sound)
        return false;
    if (const auto* play = std::get_if<PlayFinding>(&finding))
        return !play->critique.made.isTooCloseToCall;
    return !std::get<CubeFinding>(finding).critique.isTooCloseToCall();
}

std::vector<Idea> ideasOf(const Finding& finding)
{
    std::vector<Idea> ideas;
    if (const auto* cube = std::get_if<CubeFinding>(&finding)) {
        ideas.push_back(cube->reason.idea());
        const Idea measure = cube->critique.isAnswer() ? Idea::TakePoint : Idea::Threats;
        if (measure != ideas.front())
            ideas.push_back(measure);
        return ideas;
    }
    const auto& play = std::get<PlayFinding>(finding);
    std::ranges::transform(play.reasons, std::back_inserter(ideas), &Argument::idea);
    if (play.isOnlyAtThisScore)
        ideas.push_back(Idea::Score);
    return ideas;
}

Idea mainIdeaOf(const Finding& finding)
{
    const std::vector<Idea> ideas = ideasOf(finding);
    return ideas.empty() ? Idea::Other : ideas.front();
}

Finding Examiner::examine(const Judged& judged, const Note& note)
{
    if (judged.choice.isPlay())
        return examine(judged.choice.game, note.play.value());
    return examine(judged.choice.game, note.cube.value());
}

std::optional<Finding> Examiner::examine(const Choice& choice, double leastCost, Level level)
{
    Player judge(m_weights, level, m_stop);
    if (const auto* result = std::get_if<Position>(&choice.deed)) {
        const auto critique = critiquePlay(judge.rank(choice.game, *result), *result);
        if (!critique || critique->cost() < leastCost)
            return std::nullopt;
        return examine(choice.game, *critique);
    }
    const Game beforeTheRoll = choice.game.withRoll(choice.game.side, std::nullopt);
    if (beforeTheRoll.whyNoDouble())
        return std::nullopt;
    const CubeCritique critique{std::get<CubeDeed>(choice.deed), judge.weighCube(beforeTheRoll)};
    if (critique.cost() < leastCost)
        return std::nullopt;
    return examine(choice.game, critique);
}

PlayFinding Examiner::examine(const Game& game, const PlayCritique& critique)
{
    if (critique.isBest())
        return {game, critique};

    const Candidate& best = critique.best;
    const Candidate& made = critique.made;
    PlayFinding finding{
        game,
        critique,
        {Sequel::of(m_searcher, game, best.play.result), Sequel::of(m_searcher, game, made.play.result)}};

    // Figures of different depths do not show where a cost comes from.
    const bool areAlike =
        best.grounds.depth == made.grounds.depth && best.grounds.games == made.grounds.games;
    const Payoffs payoffs = stakesOf(game).payoffs(game.side);
    finding.toll = areAlike
                       ? Toll::of(best.chances, made.chances, payoffs)
                       : Toll::of(finding.evidence.better.chances, finding.evidence.worse.chances, payoffs);

    // Any difference would seem to account for a cost that is next to nothing.
    if (gradeOf(critique.cost()) == Grade::Sound || made.isTooCloseToCall)
        return finding;
    finding.reasons = reasonsIn(finding);
    finding.isOnlyAtThisScore = wouldDoForMoney(game, critique);
    if (finding.isOnlyAtThisScore)
        finding.shift = shiftOf(game, best.chances, made.chances);
    return finding;
}

Arguments Examiner::reasonsIn(const PlayFinding& finding)
{
    const Game& game = finding.game;
    const PlayCritique& critique = finding.critique;
    const auto compare = [&](const Candidate& better, const Evidence& evidence, double lag) {
        return Comparison{{game.position, game.side},
                          {better.play.result, game.side},
                          {critique.made.play.result, game.side},
                          evidence,
                          finding.toll,
                          critique.cost() - lag};
    };
    if (std::exchange(m_rankedGame, game) != game)
        m_ranked = adviser(m_weights, m_stop).rank(game);

    constexpr std::size_t mostControls = 2;
    const double nearly = std::min(critique.cost() / 3, leastCostOf[Grade::Blunder]);
    // A comparison refers to its evidence, which therefore must not move.
    std::array<Evidence, mostControls> evidence;
    std::vector<Comparison> controls;
    for (const Candidate& other : m_ranked) {
        const double lag = m_ranked.front().equity - other.equity;
        if (controls.size() == mostControls || lag > nearly)
            break;
        if (other.play.result == critique.best.play.result || other.play.result == critique.made.play.result)
            continue;
        Evidence& own = evidence.at(controls.size());
        own = {Sequel::of(m_searcher, game, other.play.result), finding.evidence.worse};
        controls.push_back(compare(other, own, lag));
    }
    const auto playOn = [&](const Position& result, int rolls) {
        return m_futures.from(m_weights, game, result, rolls, m_stop);
    };
    Outlook outlook(playOn, game.side, critique.best.play.result, critique.made.play.result);
    return reasonsFor(compare(critique.best, finding.evidence, 0), controls, outlook);
}

CubeFinding Examiner::examine(const Game& game, const CubeCritique& critique) const
{
    return {game, critique,
            reasonOnCube(m_weights, game.withRoll(game.side, std::nullopt), critique, m_stop)};
}

bool Examiner::wouldDoForMoney(Game game, const PlayCritique& critique)
{
    // Where only the cube turns the order round, the chances that are quoted would not show why.
    const Payoffs money;
    // A great cost is the score's doing even if a little of it is left for money.
    const double slack = gradeOf(critique.cost()) == Grade::Blunder ? slightForMoney : 0;
    if (!game.terms.length ||
        money.equity(critique.best.chances) > money.equity(critique.made.chances) + slack)
        return false;
    const auto gap = [&](const Game& terms) {
        const Stakes stakes = stakesOf(terms);
        const auto worthOf = [&](const Candidate& each) {
            const Value theirs = m_searcher.beforeRoll(each.play.result, opponent(game.side), stakes, 2);
            return valueToMover(theirs, stakes, game.side).worth();
        };
        return (worthOf(critique.best) - worthOf(critique.made)) / stakes.point();
    };
    const double atTheScore = gap(game);
    game.terms = {};
    game.score = {};
    game.isCrawford = false;
    return atTheScore >= 0.015 && gap(game) <= slack - 0.005;
}

} // namespace parlour::backgammon
