#pragma once

#include "model/backgammon/record/Match.h"

#include <QByteArray>

namespace parlour::backgammon {

/// Tells one match from another by its turns, whatever format it came in and whoever has the left column.
struct Fingerprint {
    static constexpr qsizetype tellingTurns = 12;

    /// Two bytes for each play and each double. That of an unfinished match begins that of the finished one.
    QByteArray trail;
    /// Equal for the same match. It leaves out the races, whose last plays some programs do not record.
    QByteArray digest;

    /// Whether there are too many turns for another match to have the same.
    bool isTelling() const { return trail.size() > 2 * tellingTurns + 2; }

    static Fingerprint of(const Match& match);
};

} // namespace parlour::backgammon
