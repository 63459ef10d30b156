#include "model/backgammon/analysis/CubeReason.h"

#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/analysis/CubeMotifs.h"
#include "model/backgammon/engine/CubeModel.h"
#include "model/backgammon/engine/MatchEquity.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// Values a double that is taken, at a glance.
class TakeScale {
public:
    TakeScale(const Weights& weights, const Game& game)
        : m_searcher(weights), m_game(game), m_stakes(stakesOf(game)), m_taken(stakesOf(afterTake(game)))
    {}

    /// The taker's chance to win at which taking and dropping are equal, if the doubler's wins keep so much
    /// of their share of gammons. The glance is corrected by what it misses of the advice.
    double takePoint(const CubeAdvice& advice, float gammonsKept)
    {
        Opinion opinion = opinionOn(m_game.position);
        opinion.chances = advice.chances;
        const double correction = advice.ifTaken - ifTaken(opinion);

        const Chances& now = advice.chances;
        constexpr float least = 1e-4F;
        float low = 0;
        float high = 1;
        while (high - low > least) {
            const float win = (low + high) / 2;
            const float wins = gammonsKept * win / std::max(now.win, least);
            const float losses = (1 - win) / std::max(1 - now.win, least);
            opinion.chances = {win, now.gammon * wins, now.backgammon * wins, now.gammonLoss * losses,
                               now.backgammonLoss * losses};
            // A game that is won for certain is valued rightly at a glance.
            const double corrected = ifTaken(opinion) + correction * std::min(losses, 1.5F);
            (corrected > CubeAdvice::ifDropped ? high : low) = win;
        }
        return 1 - low;
    }

    double marketLosers()
    {
        double share = 0;
        for (const Roll roll : allRolls) {
            const Position played = after(m_game.position, m_game.side, roll);
            for (const Roll answer : allRolls) {
                const Position next = after(played, opponent(m_game.side), answer);
                if (ifTaken(opinionOn(next)) > CubeAdvice::ifDropped)
                    share += roll.share() * answer.share();
            }
        }
        return share;
    }

    /// In how many of 36 throws the doubler's best play hits.
    int hits()
    {
        const Side taker = opponent(m_game.side);
        int throws = 0;
        for (const Roll roll : allRolls) {
            const Position played = after(m_game.position, m_game.side, roll);
            if (played.stones(taker, Point::bar()) > m_game.position.stones(taker, Point::bar()))
                throws += roll.ways();
        }
        return throws;
    }

private:
    Opinion opinionOn(const Position& position)
    {
        return m_searcher.evaluator().after(position, opponent(m_game.side)).flipped();
    }

    double ifTaken(const Opinion& opinion) const
    {
        return m_stakes.inPoints(m_game.side, valueAtAGlance(m_taken, m_game.side, opinion).worth());
    }

    Position after(const Position& position, Side side, Roll roll)
    {
        return position.isOver() ? position
                                 : m_searcher.choose(position, side, roll, m_stakes, narrowReach).play.result;
    }

    Searcher m_searcher;
    Game m_game;
    Stakes m_stakes;
    Stakes m_taken;
};

/// None unless the right choice would be an error for money (for a leader who waits, a doubtful one will do),
/// a blunder near the end of a match would be none there, or the score has moved `takePoint` a long way
/// towards that choice. A double that is out of the question, or that money would cash too, is none of these.
std::optional<CubeReason> reasonInTheScore(const Weights& weights, Game game, const CubeCritique& critique,
                                           double takePoint, const std::stop_token& stop)
{
    if (!game.terms.length)
        return std::nullopt;
    const bool isNearTheEnd = *game.terms.length - std::ranges::max(game.score) <= 4 * game.cube.value;
    const bool isEarlyAndLevel =
        !isNearTheEnd && std::abs(game.score[Side::White] - game.score[Side::Red]) <= 3;
    const bool isLeadersDouble = *game.terms.length - game.score[game.side] <= 2 * game.cube.value &&
                                 game.score[game.side] > game.score[opponent(game.side)];
    game.terms = {};
    game.score = {};
    const CubeDeed best = critique.best();
    const CubeCritique forMoney{best, adviser(weights, stop).weighCube(game)};
    const bool isLeadersWait = isLeadersDouble && best == CubeDeed::Kept;
    const bool isOtherwise = gradeOf(forMoney.cost()) >= (isLeadersWait ? Grade::Doubtful : Grade::Error) ||
                             (isLeadersWait && critique.advice.shouldTake() && !forMoney.advice.shouldTake());
    // A double that would be dropped is no close one, however little it costs to play on.
    const bool isCashedAnyway = best == CubeDeed::Doubled && !forMoney.advice.shouldTake();
    const bool isClose = !isOtherwise && !isCashedAnyway && isNearTheEnd &&
                         gradeOf(critique.cost()) == Grade::Blunder &&
                         gradeOf(CubeCritique{critique.deed, forMoney.advice}.cost()) < Grade::Error;
    const double takePointForMoney = TakeScale(weights, game).takePoint(forMoney.advice, 1);
    const double rise = takePoint - takePointForMoney;
    const bool isInQuestion = best != CubeDeed::Kept || critique.advice.chances.win > 0.55F;
    const bool hasMoved =
        isInQuestion && (best == CubeDeed::Doubled || best == CubeDeed::Dropped ? rise : -rise) >= 0.08;
    // What is close for money is still decided on the board, unless the take point moves much. A trailer's
    // double is another matter.
    const bool isOnTheBoard = best != CubeDeed::Doubled && !isLeadersDouble && std::abs(rise) < 0.03;
    // Early in a level match, so small a shift only tips what the board has made close.
    if (isEarlyAndLevel && std::abs(rise) < 0.035 && best != CubeDeed::Kept)
        return std::nullopt;
    if (!isOtherwise && !hasMoved && (!isClose || isOnTheBoard))
        return std::nullopt;
    const bool isTooGood = isOtherwise && isCashedAnyway;
    // It is no sure win if the double is taken.
    if (isTooGood && critique.advice.shouldTake())
        return std::nullopt;
    return CubeReason{.motif = isTooGood ? CubeReason::Motif::Cash : CubeReason::Motif::Score,
                      .takePointForMoney = takePointForMoney,
                      .isCloseForMoney = isClose};
}

/// Gives a reason that is only figures something on the board to go with it.
void addWhatIsSeen(CubeReason& reason, const CubeReason& seen)
{
    using Motif = CubeReason::Motif;
    const bool bringsGammons = seen.idea() == Idea::Threats || seen.idea() == Idea::Attack ||
                               seen.idea() == Idea::Prime || seen.motif == Motif::Squeeze;
    if (reason.motif == Motif::Gammons ? !bringsGammons
                                       : reason.motif != Motif::Score || seen.motif == Motif::Chances)
        return;
    reason.onTheBoard = seen.motif;
    reason.points = seen.points;
    reason.count = seen.count;
}

} // namespace

bool hasAFreeDrop(const Game& game)
{
    const auto needs = [&](Side side) { return *game.terms.length - game.score[side]; };
    return game.terms.length && game.cube.value == 1 && needs(opponent(game.side)) == 1 &&
           needs(game.side) % 2 == 0;
}

Idea CubeReason::idea() const
{
    switch (motif) {
    case Motif::Race:
    case Motif::ShutOut:
    case Motif::HeadStart:
    case Motif::StonesOff:
    case Motif::ComingHome:
    case Motif::Waste:
    case Motif::Behind: return Idea::Race;
    case Motif::Rolls:
    case Motif::LastRoll: return Idea::BearOff;
    case Motif::SmallEdge:
    case Motif::HitToCome:
    case Motif::Shots:
    case Motif::Board: return Idea::Threats;
    case Motif::Attack:
    case Motif::ThinAttack: return Idea::Attack;
    case Motif::BackGame:
    case Motif::Squeeze: return Idea::Timing;
    case Motif::Prime:
    case Motif::Blockade:
    case Motif::LastStone:
    case Motif::NoPrime: return Idea::Prime;
    case Motif::Crash: return Idea::Board;
    case Motif::Gammons: return Idea::Gammon;
    case Motif::Cash:
    case Motif::IdleGammons:
    case Motif::Score: return Idea::Score;
    case Motif::StillToPass:
    case Motif::WayHome: return Idea::Contact;
    case Motif::Anchor: return Idea::Anchor;
    case Motif::OnTheBar:
    case Motif::BackStones: return Idea::Escape;
    case Motif::Underdog:
    case Motif::Chances: break;
    }
    return Idea::TakePoint;
}

CubeReason reasonOnCube(const Weights& weights, const Game& game, const CubeCritique& critique,
                        const std::stop_token& stop)
{
    using Motif = CubeReason::Motif;
    const CubeAdvice& advice = critique.advice;
    const Shape doubler(game.position, game.side);
    TakeScale scale(weights, game);
    const double takePoint = scale.takePoint(advice, 1);
    const double withoutGammons = scale.takePoint(advice, 0);
    const double marketLosers = scale.marketLosers();

    const CubeDeed best = critique.best();
    const bool isTooGood = best == CubeDeed::Kept && !advice.shouldTake() && advice.chances.gammon > 0.01F;
    const bool dropsForGammons = best == CubeDeed::Dropped && 1 - advice.chances.win > withoutGammons &&
                                 takePoint - withoutGammons >= 0.03 && advice.chances.gammon >= 0.18F;
    const auto byScore = reasonInTheScore(weights, game, critique, takePoint, stop);
    const bool doGammonsCount = stakesOf(afterTake(game)).payoffs(game.side).gammon > 0.05;
    const auto& length = game.terms.length;
    const bool winsTheMatch = length && *length - game.score[game.side] <= 2 * game.cube.value;
    // A side that trails in the match may have a double without being the favourite.
    const bool trails = length && game.score[opponent(game.side)] - game.score[game.side] >= 2;
    const auto strength = [&] {
        return strengthOf(doubler, doGammonsCount || isTooGood ? advice.chances.gammon : 0, scale.hits());
    };
    // Far enough behind, an underdog with some chance is close to a double.
    const bool isNearlyRight = trails && advice.chances.win >= 0.15F && advice.ifKept - advice.ifTaken < 0.1;
    const bool isUnderdog = advice.chances.win < 0.5F && Payoffs().equity(advice.chances) < 0.05;
    CubeReason reason;
    if (best == CubeDeed::Taken && winsTheMatch && advice.chances.gammon >= 0.2F)
        reason = {Motif::IdleGammons};
    else if (best == CubeDeed::Taken && hasAFreeDrop(game))
        reason = {Motif::Score};
    else if (!isTooGood && byScore)
        reason = *byScore;
    else if (isTooGood || dropsForGammons)
        reason = {Motif::Gammons};
    else if (best == CubeDeed::Kept && isUnderdog)
        reason = (trails && advice.chances.win > 0.42F ? smallEdgeOf(doubler, marketLosers) : std::nullopt)
                     .value_or(CubeReason{isNearlyRight ? Motif::Chances : Motif::Underdog});
    else if (!doubler.hasContact())
        reason = reasonInTheRace(doubler, best);
    else if (best == CubeDeed::Doubled || best == CubeDeed::Dropped)
        reason = strength();
    else if (best == CubeDeed::Kept)
        reason = reasonToWait(doubler, advice.chances.win, marketLosers);
    else
        reason = hopeOf(doubler);

    const bool risksNothing = length && *length - game.score[opponent(game.side)] <= game.cube.value;
    const bool isStrongByScore =
        reason.motif == Motif::Score && !risksNothing &&
        (best == CubeDeed::Dropped || (best == CubeDeed::Doubled && advice.shouldTake()));
    if ((isStrongByScore || isTooGood || dropsForGammons) && doubler.hasContact())
        addWhatIsSeen(reason, strength());
    reason.takePoint = takePoint;
    reason.risksNothing = risksNothing;
    reason.doGammonsCount = doGammonsCount;
    reason.takePointWithoutGammons = withoutGammons;
    reason.marketLosers = marketLosers;
    return reason;
}

} // namespace parlour::backgammon
