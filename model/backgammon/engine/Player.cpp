#include "model/backgammon/engine/Player.h"

#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Resignation.h"

namespace parlour::backgammon {
namespace {

struct Character {
    Depth depth;
    /// How far it is led by `habit`.
    double habit;
    /// By how much doubling, and dropping, must be right before it does so.
    double reluctance;
};

constexpr EnumArray<Level, Character, allLevels.size()> characters{{{{Depth::Glance, 1.4, 0.35},
                                                                     {Depth::Glance, 0.3, 0.15},
                                                                     {Depth::Glance, 0.09, 0},
                                                                     {Depth::TwoPly, 0, 0},
                                                                     {Depth::ThreePly, 0, 0}}}};

/// How much more a new player likes a play than it deserves. They fear every blot alike, hit whatever they
/// can, run their last stones, and bury stones deep at home, where those look safe.
double habit(const Position& before, Side side, const Position& after)
{
    const auto blots = static_cast<double>(after.blots(side).size());
    const int hits = after.stones(opponent(side), Point::bar()) - before.stones(opponent(side), Point::bar());
    const int borneOff = after.stones(side, Point::off()) - before.stones(side, Point::off());
    const auto stonesOn = [&](int first, int last) {
        int count = 0;
        for (int number = first; number <= last; ++number)
            count += after.stones(side, Point(number));
        return count;
    };
    return -0.3 * blots + 0.35 * hits - 0.25 * stonesOn(19, 25) + 0.2 * stonesOn(0, 3) + 0.2 * borneOff;
}

} // namespace

std::vector<Candidate> Player::rank(const Game& game, const std::optional<Position>& made)
{
    const Character& character = characters[m_level];
    auto plays = rankPlays(m_search, game, character.depth, made);
    if (character.habit == 0)
        return plays;

    // It sees the truth about the play that suits its habits best, and thinks too little of the others.
    const auto liking = [&](const Candidate& candidate) {
        return habit(game.position, game.side, candidate.play.result);
    };
    const double fondest = liking(std::ranges::max(plays, {}, liking));
    for (Candidate& candidate : plays)
        candidate.equity += character.habit * (liking(candidate) - fondest);
    std::ranges::stable_sort(plays, std::greater(), &Candidate::equity);
    for (Candidate& candidate : plays)
        candidate.equity = std::max(candidate.equity, -Payoffs().equity(Chances::won(Margin::Backgammon)));
    return plays;
}

CubeAdvice Player::weighCube(const Game& game)
{
    return adviseOnCube(m_search, game, std::max(characters[m_level].depth, Depth::OnePly));
}

Decision Player::decide(const Game& game, Resigning resigning)
{
    using enum Decision::Kind;
    assert(game.phase != Phase::Opening && game.phase != Phase::Over);
    if (game.resignation)
        return {accepts(game) ? Agree : Decline};
    if (game.phase == Phase::Doubled)
        return {takes(game) ? Agree : Decline};
    if (!game.roll) {
        if (const auto loss = certainLoss(game); loss && resigning == Resigning::Offers)
            return {.kind = Resign, .margin = *loss};
        return {doubles(game) ? Double : Roll};
    }
    const auto best = rank(game).front().play;
    return {Play, {best.steps().begin(), best.steps().end()}};
}

bool Player::doubles(const Game& game)
{
    if (game.whyNoDouble())
        return false;
    const CubeAdvice advice = weighCube(game);
    return advice.shouldDouble() &&
           (!advice.shouldTake() ||
            advice.ifTaken - advice.ifKept > characters[m_level].reluctance - CubeAdvice::rounding);
}

bool Player::takes(const Game& game)
{
    CubeAdvice advice = weighCube(game);
    advice.ifTaken -= characters[m_level].reluctance;
    return advice.shouldTake();
}

bool Player::accepts(const Game& game)
{
    // A gammon that is all but out of reach is not worth making anyone play on for.
    constexpr double grace = 0.02;
    const Stakes stakes = stakesOf(game);
    const double offered =
        stakes.inPoints(game.side, -stakes.ofWin(game.toAct(), *game.resignation, stakes.cube()));
    const Chances chances =
        game.roll ? rankPlays(m_search, game, Depth::OnePly).front().chances : weighCube(game).chances;
    return offered <= stakes.inPoints(game.side, stakes.dead(game.side, chances)) + grace;
}

} // namespace parlour::backgammon
