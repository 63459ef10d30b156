#pragma once

#include "model/backgammon/analysis/Critique.h"
#include "model/backgammon/record/Match.h"
#include "model/common/basics/Task.h"

namespace parlour::backgammon {

/// What the strongest player thinks of one event of a match.
struct Note {
    std::optional<PlayCritique> play = {};
    /// With a play, it is about not doubling before the roll.
    std::optional<CubeCritique> cube = {};
    /// White's chance to win the game afterwards, where that is known.
    std::optional<float> whiteChance = {};

    Grade grade() const { return gradeOf(std::max(play ? play->cost() : 0, cube ? cube->cost() : 0)); }
};

/// One player's decisions, summed up. Forced plays are no decisions.
struct Performance {
    int decisions = 0;
    double cost = 0;
    EnumArray<Grade, int, 4> grades = {};

    double errorRate() const { return decisions > 0 ? cost / decisions : 0; }
};

/// One note for each event; fewer if the task is cancelled.
std::vector<Note> reviewEvents(const Match& match, const Weights& weights, const Task& task = {});
PerSide<Performance> performances(const Match& match, std::span<const Note> notes);

} // namespace parlour::backgammon
