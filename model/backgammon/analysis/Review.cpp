#include "model/backgammon/analysis/Review.h"

#include "model/backgammon/analysis/Adviser.h"

namespace parlour::backgammon {
namespace {

using Kind = Event::Kind;
using Deed = CubeCritique::Deed;

float chanceOfWhite(Side side, const Chances& chances)
{
    return side == Side::White ? chances.win : 1 - chances.win;
}

std::optional<CubeCritique> critiqueCube(Player& judge, const Game& game, Deed deed)
{
    const Game beforeTheRoll = game.withRoll(game.side, std::nullopt);
    if (beforeTheRoll.whyNoDouble())
        return std::nullopt;
    return CubeCritique{deed, judge.weighCube(beforeTheRoll)};
}

Note noteOn(Player& judge, const Event& event, Kind previous)
{
    const Game& game = event.game;
    Note note;
    switch (event.kind) {
    case Kind::Start:
        if (game.position == Position::start())
            note.whiteChance = 0.5F;
        return note;
    case Kind::Win: return {.whiteChance = event.side == Side::White ? 1.F : 0.F};
    case Kind::Play:
        // The opening roll cannot be doubled before, and after a take the cube has just been turned.
        if (previous == Kind::Play)
            note.cube = critiqueCube(judge, game, Deed::Kept);
        if (!event.problem)
            note.play = critiquePlay(judge, game, game.played(event.steps).position);
        if (note.play)
            note.whiteChance = chanceOfWhite(game.side, note.play->made.chances);
        return note;
    case Kind::Double: note.cube = critiqueCube(judge, game, Deed::Doubled); break;
    case Kind::Take: note.cube = critiqueCube(judge, game, Deed::Taken); break;
    case Kind::Drop: note.cube = critiqueCube(judge, game, Deed::Dropped); break;
    case Kind::Unplayed:
    case Kind::SetUp:
    case Kind::Other: break;
    }
    if (note.cube)
        note.whiteChance = chanceOfWhite(game.side, note.cube->advice.chances);
    return note;
}

} // namespace

std::vector<Note> reviewEvents(const Match& match, const Weights& weights, const Task& task)
{
    Player judge = adviser(weights, task.stop);
    std::vector<Note> notes;
    Kind previous = Kind::Start;
    for (const Event& event : match.events.all()) {
        const Note note = noteOn(judge, event, previous);
        if (task.isCancelled())
            break;
        notes.push_back(note);
        previous = event.kind;
        task.report(static_cast<double>(notes.size()) / match.events.size());
    }
    return notes;
}

PerSide<Performance> performances(const Match& match, std::span<const Note> notes)
{
    PerSide<Performance> both;
    for (int index = 0; index < std::ssize(notes); ++index) {
        Performance& performance = both[match.events[index].side];
        const auto count = [&performance](double cost) {
            ++performance.decisions;
            performance.cost += cost;
            ++performance.grades[gradeOf(cost)];
        };
        const Note& note = notes[index];
        if (note.play && !note.play->isForced)
            count(note.play->cost());
        if (note.cube && note.cube->isDecision())
            count(note.cube->cost());
    }
    return both;
}

} // namespace parlour::backgammon
