#pragma once

#include "model/backgammon/library/Keeping.h"

namespace parlour::backgammon {

/// A kept match, as a list shows it.
struct Listed {
    struct Seated {
        QString name = {};
        int score = 0;
        Performance performance = {};
        bool isOwn = false;
    };

    MatchId id{};
    QDate day = {};
    /// None for money.
    std::optional<int> length = {};
    bool isOver = false;
    PerSide<Seated> players = {};

    /// White, unless only Red is the person's.
    Side viewer() const
    {
        return players[Side::Red].isOwn && !players[Side::White].isOwn ? Side::Red : Side::White;
    }
};

/// The latest first.
std::vector<Listed> listMatches(Database& database);

struct Kept {
    Match match;
    /// Empty if they were made by another version of the engine.
    std::vector<Note> notes;
};

/// As a match file; empty if there is no such match.
QString recordOf(Database& database, MatchId id);
std::optional<Kept> openMatch(Database& database, MatchId id);

/// A match that is deleted can be restored for a month.
void deleteMatch(Database& database, MatchId id, QDate today);
void restoreMatch(Database& database, MatchId id);

struct KnownName {
    QString name;
    int matches = 0;
    bool isOwn = false;
};

struct Roster {
    /// From matches that were not played here against the computer, the most frequent first.
    std::vector<KnownName> names;
    /// The person has said which are theirs, even if that is none.
    bool isAnswered = false;
};

Roster rosterOf(Database& database);
void setOwnNames(Database& database, const QStringList& names);

} // namespace parlour::backgammon
