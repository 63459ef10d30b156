#pragma once

#include "model/backgammon/analysis/Shape.h"
#include "model/backgammon/engine/Searcher.h"

#include <functional>

namespace parlour::backgammon {

/// The other side's best reply to a play, with one roll.
struct Retort {
    Roll roll;
    /// Both are for the side that replies.
    Shape before;
    Play play;
    /// For the side that made the first play.
    double equity = 0;

    Shape after() const { return {play.result, before.side()}; }
    /// Where it hits, in the numbering of the side that is hit.
    Points hits() const;
    /// The points that it makes in `zone`, in its own numbering.
    Points makes(Zone zone) const { return without(after().heldIn(zone), before.heldIn(zone)); }
};

/// What follows one play: a reply for each of `allRolls`, or none if the play ends the game.
struct Sequel {
    std::vector<Retort> retorts;
    /// The mover's, two rolls ahead.
    Chances chances;

    static Sequel of(Searcher& searcher, const Game& game, const Position& result);

    /// In how many of 36 throws the reply passes `test`.
    int throwsWhere(const std::function<bool(const Retort&)>& test) const;
    int throwsThatHit() const;
    int throwsThatHitAt(Point point) const;
};

/// Where two plays part: what the other side does after each, roll by roll.
struct Evidence {
    Sequel better;
    Sequel worse;

    bool hasRolls() const { return !better.retorts.empty() && !worse.retorts.empty(); }
    int moreHitsAt(Point point) const { return worse.throwsThatHitAt(point) - better.throwsThatHitAt(point); }
    /// What the worse play costs if the other side throws the roll with this index in `allRolls`.
    double costAt(std::size_t index) const
    {
        return better.retorts[index].equity - worse.retorts[index].equity;
    }
    /// The mean over all rolls.
    double cost() const;
    /// The mean over the rolls that hit after neither play. The rest of the cost comes of being hit.
    double quietCost() const;
    /// The mean over the rolls that do not hit harder after the worse play.
    double costWithoutMoreHits() const;
};

} // namespace parlour::backgammon
