#pragma once

#include "model/backgammon/library/Library.h"
#include "model/common/basics/Task.h"

#include <QDate>

namespace parlour::backgammon {

/// Adds match files to the library.
class Intake {
    Q_DECLARE_TR_FUNCTIONS(Intake)

public:
    struct Outcome {
        int added = 0;
        int duplicates = 0;
        /// Why a file could not be read, or could be only in part.
        std::optional<InputError> fault = {};
    };

    /// What is still to do, and what has gone wrong.
    struct Inbox {
        int waiting = 0;
        QStringList faults = {};
    };

    /// The path itself, unless it is a folder: then the files in it and below it that may be matches.
    static QStringList filesAt(const QString& path, const std::stop_token& stop = {});
    /// Analyses and keeps every match in a file. It fails only if the library does.
    static Result<Outcome> addFile(const Library& library, const QString& path, QDate today,
                                   const Task& task = {});

    // The inbox holds the paths that the window has been given, so that it goes on with them after a restart.

    static void post(Database& database, const QStringList& paths);
    static Inbox inboxOf(Database& database);
    /// Deals with the first path that waits, or else with a match that waits for its review. None if nothing
    /// does. A path that is cut short waits on.
    static Result<std::optional<Outcome>> takeNext(const Library& library, QDate today, const Task& task);
    static void dropWaiting(Database& database);
    static void dropFaults(Database& database);
};

} // namespace parlour::backgammon
