#pragma once

#include "model/backgammon/analysis/Performance.h"
#include "model/backgammon/library/Columns.h"
#include "model/backgammon/library/Database.h"
#include "model/backgammon/library/Fingerprint.h"

#include <QUuid>

namespace parlour::backgammon {

enum class MatchId : qint64 {};

/// How a match comes to be kept.
struct Provenance {
    /// The side of a person who played it here against the computer.
    std::optional<Side> own = {};
    /// Null unless it was begun here.
    QUuid token = {};
    /// The person has asked for it, so it comes back even if it was deleted.
    bool isAdded = false;
};

/// A match with its analysis, ready to be kept.
struct Analysed {
    Match match;
    /// Empty if it is still to be reviewed.
    std::vector<Note> notes;
    Provenance provenance = {};
    Fingerprint fingerprint = {};
    std::vector<std::pair<Judged, Idea>> mistakes = {};

    /// Finds the idea of each mistake, which takes a while.
    static Analysed of(Match match, std::vector<Note> notes, const Provenance& provenance,
                       const std::stop_token& stop = {});
};

/// Whether adding the match would change nothing: it is there, as far as it goes and with this engine's
/// analysis.
bool isKept(Database& database, const Match& match);

/// Returns whether the list has gained a match, or more of one. An analysis by another engine is replaced
/// too. `today` is the match's day unless it has one of its own.
bool keep(Database& database, const Analysed& analysed, QDate today);

} // namespace parlour::backgammon
