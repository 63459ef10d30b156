#pragma once

#include "model/backgammon/analysis/Arguments.h"

namespace parlour::backgammon {

// What speaks against an argument that is true of the two plays, and yet is not the reason.

/// Whether the chances move against what `argument` says that the better play is for.
bool isBelied(const Argument& argument, const Comparison& plays);
/// Whether `good`, the result of a play that is nearly the best, has the very fault that `argument` finds.
bool hasTheFaultToo(const Argument& argument, const Shape& worse, const Shape& good);
/// Whether the good play of `control` has part of the better play, and the rest of it hardly matters: that is
/// from the worse play, or costs next to nothing.
bool hasTheGist(const Comparison& control, const Comparison& plays);
/// The reason is among those that such a play has too. `shared` are its own.
void keepShared(Arguments& all, const Arguments& shared);
/// Weakens those of `all` that a play which is nearly as good does without. `shared` are that play's own.
void discount(Arguments& all, const Arguments& shared);

} // namespace parlour::backgammon
