#pragma once

#include "model/backgammon/analysis/Critique.h"
#include "model/backgammon/record/Match.h"
#include "model/common/basics/Task.h"

namespace parlour::backgammon {

/// What the adviser thinks of one event of a match.
struct Note {
    std::optional<PlayCritique> play = {};
    /// With a play, it is about not doubling before the roll.
    std::optional<CubeCritique> cube = {};
    /// White's chance to win the game afterwards, where that is known.
    std::optional<float> whiteChance = {};
    /// The equity after the best play of the roll, less the mean of that over all rolls.
    double luck = 0;

    Grade grade() const { return gradeOf(std::max(play ? play->cost() : 0, cube ? cube->cost() : 0)); }
};

/// One note for each event from `first` on, made on every core. There are fewer if the task is cancelled.
std::vector<Note> reviewEvents(const Match& match, const Weights& weights, const Task& task = {},
                               int first = 0);

/// A choice in a match, with its price.
struct Judged {
    int event;
    /// The number of its game, counting from 1.
    int game;
    Choice choice;
    double cost;
};

/// The choices that a note is about: the cube's before the play's.
std::vector<Judged> choicesAt(const Match& match, int event, const Note& note, int game = 0);
/// Both sides' choices that are not sound, in the order of the match.
std::vector<Judged> mistakesIn(const Match& match, std::span<const Note> notes);

} // namespace parlour::backgammon
