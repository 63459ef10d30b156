#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

// What speaks against an argument that is true of the two plays, and yet is not the reason.

/// Whether the chances move against what `argument` says that the better play is for.
bool isBelied(const Argument& argument, const Comparison& plays);
/// Whether `good`, the result of a play that is nearly the best, has the very fault that `argument` finds.
bool hasTheFaultToo(const Argument& argument, const Shape& worse, const Shape& good);
/// Whether `good` has part of the better play, and the rest of the worse.
bool liesBetween(const Shape& good, const Comparison& plays);
/// If half of the better play is nearly as good, the reason is among those that this half has too.
void keepShared(Arguments& all, const Arguments& shared);
/// Weakens those of `all` that a play which is nearly as good does without. `shared` are that play's own.
void discount(Arguments& all, const Arguments& shared);

} // namespace parlour::backgammon
