#pragma once

#include "model/backgammon/analysis/Performance.h"
#include "model/backgammon/library/Columns.h"
#include "model/backgammon/library/Database.h"
#include "model/backgammon/library/Fingerprint.h"

namespace parlour::backgammon {

enum class MatchId : qint64 {};

/// A match with its analysis, ready to be kept.
struct Analysed {
    Match match;
    std::vector<Note> notes;
    /// The side of a person who played it here against the computer.
    std::optional<Side> own = {};
    Fingerprint fingerprint = {};
    std::vector<std::pair<Judged, Idea>> mistakes = {};

    /// Finds the idea of each mistake, which takes a while.
    static Analysed of(Match match, std::vector<Note> notes, std::optional<Side> own,
                       const std::stop_token& stop = {});
};

/// Whether keeping the match would add nothing: it is there, as far as it goes and with this engine's
/// analysis.
bool isKept(Database& database, const Match& match, const Fingerprint& fingerprint);

/// Returns whether the match is new to the list. One that has grown since it was kept, or whose analysis is
/// another engine's, is replaced. `today` is its day unless it has one of its own.
bool keep(Database& database, const Analysed& analysed, QDate today);

} // namespace parlour::backgammon
