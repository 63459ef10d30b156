#include "model/backgammon/analysis/Review.h"

#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/engine/MatchEquity.h"
#include "model/common/basics/Parallel.h"

#include <algorithm>
#include <deque>

namespace parlour::backgammon {
namespace {

float chanceOfWhite(Side side, const Chances& chances)
{
    return side == Side::White ? chances.win : 1 - chances.win;
}

/// Makes notes, on one thread.
class Annotator {
public:
    Annotator(const Weights& weights, const std::stop_token& stop)
        : m_judge(adviser(weights, stop)), m_searcher(weights)
    {}

    Note noteOn(const Match& match, int index)
    {
        using Kind = Event::Kind;
        const Event& event = match.events[index];
        switch (event.kind) {
        case Kind::Start:
            if (index + 1 < match.events.size() && match.events[index + 1].kind == Kind::SetUp)
                return {};
            return {.whiteChance = 0.5F};
        case Kind::Win: return {.whiteChance = event.side == Side::White ? 1.F : 0.F};
        case Kind::Play: return onPlay(event, match.events[index - 1].kind);
        case Kind::Double: return onCube(event.game, CubeDeed::Doubled);
        case Kind::Take: return onCube(event.game, CubeDeed::Taken);
        case Kind::Drop: return onCube(event.game, CubeDeed::Dropped);
        case Kind::Unplayed:
        case Kind::SetUp:
        case Kind::Other: break;
        }
        return {};
    }

private:
    Note onCube(const Game& game, CubeDeed deed)
    {
        const Game beforeTheRoll = game.withRoll(game.side, std::nullopt);
        if (beforeTheRoll.whyNoDouble())
            return {};
        const CubeAdvice advice = m_judge.weighCube(beforeTheRoll);
        return {.cube = CubeCritique{deed, advice}, .whiteChance = chanceOfWhite(game.side, advice.chances)};
    }

    Note onPlay(const Event& event, Event::Kind previous)
    {
        const Game& game = event.game;
        // The opening roll cannot be doubled before, and after a take the cube has just been turned.
        Note note = previous == Event::Kind::Play ? onCube(game, CubeDeed::Kept) : Note();
        if (event.problem)
            return note;
        const Position made = game.played(event.steps).position;
        note.play = critiquePlay(m_judge.rank(game, made), made);
        if (note.play)
            note.whiteChance = chanceOfWhite(game.side, note.play->made.chances);
        note.luck = luckOf(game, previous == Event::Kind::Start);
        return note;
    }

    /// The opening roll is no double, and might have been the other side's.
    double luckOf(const Game& game, bool isOpening)
    {
        const Stakes stakes = stakesOf(game);
        const auto worth = [&](Side side, Roll roll) {
            return m_searcher.choose(game.position, side, roll, stakes, wideReach).value.worth();
        };
        double mean = 0;
        for (const Roll roll : allRolls) {
            if (!isOpening)
                mean += roll.share() * worth(game.side, roll);
            else if (!roll.isDouble())
                mean += (worth(game.side, roll) - worth(opponent(game.side), roll)) / 30;
        }
        return (worth(game.side, game.roll.value()) - mean) / stakes.point();
    }

    Player m_judge;
    Searcher m_searcher;
};

} // namespace

std::vector<Note> reviewEvents(const Match& match, const Weights& weights, const Task& task, int first)
{
    constexpr int eventsAtATime = 32;
    std::deque<Annotator> annotators;
    for (int thread = 0; thread < coreCount(); ++thread)
        annotators.emplace_back(weights, task.stop);

    std::vector<Note> notes;
    const int count = match.events.size() - first;
    for (int done = 0; done < count; done = static_cast<int>(notes.size())) {
        std::vector<Note> next(std::min(eventsAtATime, count - done));
        inParallel(static_cast<int>(next.size()), coreCount(), [&](int index, int thread) {
            next[index] = annotators[thread].noteOn(match, first + done + index);
        });
        if (task.isCancelled())
            break;
        notes.insert(notes.end(), next.begin(), next.end());
        task.report(static_cast<double>(notes.size()) / count);
    }
    return notes;
}

std::vector<Judged> choicesAt(const Match& match, int event, const Note& note, int game)
{
    const Game& stood = match.events[event].game;
    std::vector<Judged> choices;
    if (note.cube) {
        const Game asked = stood.roll ? stood.withRoll(stood.side, std::nullopt) : stood;
        choices.push_back({event, game, {asked, note.cube->deed}, note.cube->cost()});
    }
    if (note.play && note.play->made.play.length > 0)
        choices.push_back({event, game, {stood, note.play->made.play.result}, note.play->cost()});
    return choices;
}

std::vector<Judged> mistakesIn(const Match& match, std::span<const Note> notes)
{
    std::vector<Judged> mistakes;
    int game = 0;
    for (int event = 0; event < std::ssize(notes); ++event) {
        if (match.events[event].kind == Event::Kind::Start)
            ++game;
        for (const Judged& each : choicesAt(match, event, notes[event], game)) {
            if (gradeOf(each.cost) != Grade::Sound)
                mistakes.push_back(each);
        }
    }
    return mistakes;
}

} // namespace parlour::backgammon
