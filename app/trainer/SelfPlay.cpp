#include "app/trainer/SelfPlay.h"

#include "app/trainer/Hindsight.h"
#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/CubeModel.h"
#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Searcher.h"

#include <algorithm>

namespace parlour::backgammon {

namespace {

// Untrained players can hit each other for ever.
constexpr int longestGame = 300;
// A play that loses less leads to much the same game as the best.
constexpr double leastSlip = 0.04;

Position seenBy(Side side, const Position& position)
{
    return side == Side::White ? position : position.swapped();
}

/// The chances are those of cubeless play for money, and the worths those of the best play for each cube.
Value valueOf(std::span<const Option> options, const Stakes& stakes, Side side)
{
    Value best = valueToMover(options.front().opinion, stakes, side);
    for (const Option& option : options.subspan(1))
        best.raiseTo(valueToMover(option.opinion, stakes, side));
    best.chances = bestOf(options, {}).opinion.chances;
    return best;
}

/// Plays the games of one table.
class Teacher {
public:
    Teacher(const Weights& weights, Targets targets, const Random& random)
        : m_evaluator(weights), m_targets(targets), m_random(random)
    {}

    void playGame(float hindsight)
    {
        const DiceSource dice = fairDice(m_random());
        const PerSide<double> sloppiness{{drawSloppiness(), drawSloppiness()}};
        const int mishapTurn = happens(0.06) ? 2 + below(16) : -1;
        bool awaitsLateHit = happens(0.15);

        Position position = Position::start(happens(0.02) ? Variant::Nackgammon : Variant::Backgammon);
        Side side = Side::White;
        m_stakes = drawStakes();
        std::vector<Moment> moments;
        std::optional<Position> wellPlayed;
        for (int turn = 0; turn < longestGame && !position.isOver(); ++turn, side = opponent(side)) {
            if (turn == mishapTurn) {
                sendToTheBar(position, side, 2 + below(4));
            } else if (awaitsLateHit && position.stones(side, Point::off()) > 0 &&
                       stageOf(position) == Stage::Contact && happens(0.4)) {
                sendToTheBar(position, side, happens(0.8) ? 1 : 2);
                awaitsLateHit = false;
            }
            const Roll roll = Roll::from(dice);
            moments.push_back(momentAt(position, side, roll));
            moments.back().follows = position == wellPlayed;
            if (m_targets == Targets::Exact)
                teachOtherRaces(position, side, roll);
            const auto [result, loss] = playOn(position, side, roll, sloppiness[side]);
            position = result;
            wellPlayed = loss < leastSlip ? std::optional(result) : std::nullopt;
        }

        addHindsight(moments, hindsight);
        for (const Moment& moment : moments)
            teach(moment.sample);
    }

    Samples samples() && { return std::move(m_samples); }

private:
    double share() { return std::uniform_real_distribution()(m_random); }
    bool happens(double chance) { return share() < chance; }
    int below(std::size_t count) { return static_cast<int>(m_random() % count); }

    /// How much equity a player may throw away at a turn. A sample always holds the best play's value,
    /// whichever is made, so slips do no harm: they show the network the positions that it has to turn down,
    /// and a beginner's.
    double drawSloppiness()
    {
        constexpr std::array amounts{0.02, 0.02, 0.02, 0.05, 0.05, 0.05, 0.1, 0.1, 0.2, 0.5};
        return amounts[below(amounts.size())];
    }

    /// Early in a game this makes a back game, and in a bear-off a stone that has to be contained. Good play
    /// seldom leads to either.
    void sendToTheBar(Position& position, Side side, int count)
    {
        for (; count > 0; --count) {
            const auto points = position.occupiedBehind(side, Point::off());
            const Point point = points[below(points.size())];
            position.place(side, point, position.stones(side, point) - 1);
            position.place(side, Point::bar(), position.stones(side, Point::bar()) + 1);
        }
    }

    /// Most are near a match's end, where the score matters most.
    Stakes drawStakes()
    {
        Game game = Game::at(Position::start());
        if (happens(0.2)) {
            game.terms.hasJacoby = happens(0.5);
            return stakesOf(game);
        }
        constexpr std::array needs{1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9, 11, 15};
        game.terms.length = needs.back();
        for (const Side side : bothSides)
            game.score[side] = needs.back() - needs[below(needs.size())];
        return stakesOf(game);
    }

    Value valueAhead(const Position& position, Side side, Roll rolled)
    {
        if (m_targets == Targets::Sampled)
            return valueOf(m_evaluator.options(position, side, rolled), m_stakes, side);
        Value mean;
        for (const Roll roll : allRolls)
            mean.add(valueOf(m_evaluator.shortlist(position, side, roll, {}), m_stakes, side), roll.share());
        return mean;
    }

    Moment momentAt(const Position& position, Side side, Roll rolled)
    {
        const Value ahead = valueAhead(position, side, rolled);
        Moment moment{{seenBy(opponent(side), position), ahead.chances.flipped()},
                      m_evaluator.after(position, opponent(side))};
        const Value kept = valueAtAGlance(m_stakes, side, moment.opinion.flipped());
        const Value best = kept.withBestCube(m_stakes, side);
        for (std::size_t index = 0; index < taughtCubes.size(); ++index) {
            const Turned cube = taughtCubes[index];
            moment.sample.cubes[index] = {m_stakes, cube, side, ahead};
            moment.isTurned[index] = best[cube] > kept[cube];
        }
        return moment;
    }

    void teach(const Sample& sample) { m_samples[dutyIn(stageOf(sample.position))].push_back(sample); }

    /// A review has to price a wasteful play in a race, and the games themselves seldom show one.
    void teachOtherRaces(const Position& position, Side side, Roll roll)
    {
        const std::vector<Play> plays = legalPlays(position, side, roll);
        for (int count = 0; count < 2 && plays.size() > 2; ++count) {
            const Position& result = plays[below(plays.size())].result;
            if (!result.isOver() && stageOf(result) == Stage::Race && !BearOff::covers(result))
                teach(momentAt(result, opponent(side), roll).sample);
        }
    }

    /// Returns the result, and the equity that the play loses.
    std::pair<Position, double> playOn(const Position& position, Side side, Roll roll, double sloppiness)
    {
        const auto options = m_evaluator.options(position, side, roll);
        const Option* chosen = nullptr;
        double mostAppeal = 0;
        for (const Option& option : options) {
            const double appeal = Payoffs().equity(option.opinion.chances) + sloppiness * share();
            if (!chosen || appeal > mostAppeal) {
                mostAppeal = appeal;
                chosen = &option;
            }
        }

        const Option* other = &options[below(options.size())];
        const Option* third = &options[below(options.size())];
        for (const Option* option : {chosen, other, third}) {
            if (stageOf(option->play.result) == Stage::Contact)
                m_samples[Duty::Scout].push_back(
                    {seenBy(side, option->play.result), option->opinion.chances});
        }
        const Payoffs money;
        return {chosen->play.result,
                money.equity(bestOf(options, money).opinion.chances) - money.equity(chosen->opinion.chances)};
    }

    Evaluator m_evaluator;
    Targets m_targets;
    Random m_random;
    Stakes m_stakes = stakesOf({});
    Samples m_samples;
};

} // namespace

Samples playGames(const Weights& weights, int games, Targets targets, const Random& random, float hindsight)
{
    Teacher teacher(weights, targets, random);
    for (int game = 0; game < games; ++game)
        teacher.playGame(hindsight);
    return std::move(teacher).samples();
}

} // namespace parlour::backgammon
