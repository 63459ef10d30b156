#include "app/trainer/SelfPlay.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/CubeModel.h"
#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/engine/Searcher.h"

#include <algorithm>

namespace parlour::backgammon {

namespace {

// Untrained players can hit each other for ever.
constexpr int longestGame = 300;

Position seenBy(Side side, const Position& position)
{
    return side == Side::White ? position : position.swapped();
}

/// Plays the games of one table.
class Teacher {
public:
    Teacher(const Weights& weights, Targets targets, const Random& random)
        : m_evaluator(weights), m_targets(targets), m_random(random)
    {}

    void playGame()
    {
        const DiceSource dice = fairDice(m_random());
        const PerSide<double> sloppiness{{drawSloppiness(), drawSloppiness()}};
        const int mishapTurn = happens(0.06) ? 2 + below(16) : -1;
        bool awaitsLateHit = happens(0.15);

        Position position = Position::start(happens(0.02) ? Variant::Nackgammon : Variant::Backgammon);
        Side side = Side::White;
        for (int turn = 0; turn < longestGame && !position.isOver(); ++turn, side = opponent(side)) {
            if (turn == mishapTurn) {
                sendToTheBar(position, side, 2 + below(4));
            } else if (awaitsLateHit && position.stones(side, Point::off()) > 0 &&
                       stageOf(position) == Stage::Contact && happens(0.4)) {
                sendToTheBar(position, side, happens(0.8) ? 1 : 2);
                awaitsLateHit = false;
            }
            const Roll roll = Roll::from(dice);
            teach(position, side, roll);
            if (m_targets == Targets::Exact)
                teachOtherRaces(position, side, roll);
            position = playOn(position, side, roll, sloppiness[side]);
        }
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

    Value valueOf(std::span<const Option> options, Side side) const
    {
        // The chances are those of cubeless play, and the worths those of the best play for each cube.
        Value best = valueToMover(options.front().opinion, m_money, side);
        for (const Option& option : options.subspan(1))
            best.raiseTo(valueToMover(option.opinion, m_money, side));
        best.chances = bestOf(options, {}).opinion.chances;
        return best;
    }

    void teach(const Position& position, Side side, Roll rolled)
    {
        Value value;
        if (m_targets == Targets::Sampled) {
            value = valueOf(m_evaluator.options(position, side, rolled), side);
        } else {
            for (const Roll roll : allRolls)
                value.add(valueOf(m_evaluator.shortlist(position, side, roll, {}), side), roll.share());
        }

        const Value dead = valueAtAGlance(m_money, side, {value.chances, 0, 0});
        const Value live = valueAtAGlance(m_money, side, {value.chances, 1, 1});
        Sample sample{seenBy(opponent(side), position), {value.chances.flipped()}};
        const auto fill = [&](Side owner, float& efficiency, float& stake) {
            const Turned cube{1, owner};
            const double room = live[cube] - dead[cube];
            stake = static_cast<float>(std::abs(room) / 2);
            efficiency =
                room == 0 ? 0 : static_cast<float>(std::clamp((value[cube] - dead[cube]) / room, 0.0, 1.0));
        };
        fill(opponent(side), sample.truth.ownEfficiency, sample.ownStake);
        fill(side, sample.truth.theirEfficiency, sample.theirStake);
        m_samples[dutyIn(stageOf(position))].push_back(sample);
    }

    /// A review has to price a wasteful play in a race, and the games themselves seldom show one.
    void teachOtherRaces(const Position& position, Side side, Roll roll)
    {
        const std::vector<Play> plays = legalPlays(position, side, roll);
        for (int count = 0; count < 2 && plays.size() > 2; ++count) {
            const Position& result = plays[below(plays.size())].result;
            if (!result.isOver() && stageOf(result) == Stage::Race && !BearOff::covers(result))
                teach(result, opponent(side), roll);
        }
    }

    Position playOn(const Position& position, Side side, Roll roll, double sloppiness)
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
                m_samples[Duty::Scout].push_back({seenBy(side, option->play.result), option->opinion});
        }
        return chosen->play.result;
    }

    Evaluator m_evaluator;
    Targets m_targets;
    Random m_random;
    Stakes m_money = stakesOf({});
    Samples m_samples;
};

} // namespace

Samples playGames(const Weights& weights, int games, Targets targets, const Random& random)
{
    Teacher teacher(weights, targets, random);
    for (int game = 0; game < games; ++game)
        teacher.playGame();
    return std::move(teacher).samples();
}

} // namespace parlour::backgammon
