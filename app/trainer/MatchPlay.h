#pragma once

#include "model/backgammon/engine/Rollout.h"

#include <QByteArray>

namespace parlour::backgammon {

/// The leader's chance at `score`, from at least so many games. `table` says what their results are worth.
double measureChance(const Weights& weights, const MatchTable& table, MatchTable::Score score, int games,
                     const RolloutPlan& plan);

/// As MatchEquities.inc has them.
QByteArray sourceOf(std::span<const MatchTable::Entry> entries);

} // namespace parlour::backgammon
