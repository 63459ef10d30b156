#include "model/backgammon/library/Library.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QLockFile>

namespace parlour::backgammon {
namespace {

/// "PRLR"
constexpr int applicationId = 0x50524c52;

// The long columns have a table of their own, so that a list need not pass over them.
constexpr std::array schema{
    "CREATE TABLE matches (id INTEGER PRIMARY KEY AUTOINCREMENT, day TEXT NOT NULL, length INTEGER NOT NULL,"
    " is_over INTEGER NOT NULL, digest BLOB NOT NULL UNIQUE, token TEXT UNIQUE, deleted TEXT)",
    "CREATE INDEX unfinished_matches ON matches (id) WHERE NOT is_over",
    "CREATE TABLE records (match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,"
    " trail BLOB NOT NULL, engine TEXT NOT NULL, text TEXT NOT NULL, notes BLOB NOT NULL)",
    "CREATE INDEX waiting_records ON records (match_id) WHERE engine = ''",
    "CREATE TABLE players (match_id INTEGER REFERENCES matches ON DELETE CASCADE, side INTEGER,"
    " name TEXT NOT NULL, is_own INTEGER NOT NULL, score INTEGER NOT NULL, plays INTEGER NOT NULL,"
    " play_cost REAL NOT NULL, cubes INTEGER NOT NULL, cube_cost REAL NOT NULL, luck REAL NOT NULL,"
    " PRIMARY KEY (match_id, side)) WITHOUT ROWID",
    "CREATE TABLE tallies (match_id INTEGER REFERENCES matches ON DELETE CASCADE, side INTEGER, kind TEXT,"
    " decisions INTEGER NOT NULL, cost REAL NOT NULL, PRIMARY KEY (match_id, side, kind)) WITHOUT ROWID",
    "CREATE TABLE mistakes (match_id INTEGER REFERENCES matches ON DELETE CASCADE, side INTEGER, event "
    "INTEGER,"
    " kind TEXT, idea TEXT NOT NULL, cost REAL NOT NULL, game INTEGER NOT NULL, position TEXT NOT NULL,"
    " deed TEXT NOT NULL, PRIMARY KEY (match_id, side, event, kind)) WITHOUT ROWID",
    "CREATE INDEX mistakes_by_cost ON mistakes (cost DESC, idea)",
    "CREATE INDEX mistakes_by_topic ON mistakes (kind, idea, cost)",
    "CREATE TABLE names (name TEXT PRIMARY KEY, is_own INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE inbox (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, fault TEXT)",
    "CREATE TABLE drills (position TEXT PRIMARY KEY, kind TEXT NOT NULL, idea TEXT NOT NULL, added TEXT NOT "
    "NULL,"
    " due TEXT, answered TEXT, stability REAL, difficulty REAL) WITHOUT ROWID",
    "CREATE INDEX drills_by_day ON drills (due)",
    "CREATE VIEW own AS SELECT players.*, day FROM players JOIN matches ON id = match_id"
    " WHERE deleted IS NULL AND (players.is_own OR name IN (SELECT name FROM names WHERE is_own))",
};

} // namespace

void Library::prepare(Database& database)
{
    database.run("PRAGMA foreign_keys = ON");
    const auto isBlank = [&database] {
        return database.value("SELECT count(*) FROM sqlite_master").toInt() == 0;
    };
    if (isBlank()) {
        // Another copy may be doing the same.
        database.run("BEGIN IMMEDIATE");
        if (isBlank()) {
            for (const char* statement : schema)
                database.run(statement);
            database.run(QString("PRAGMA application_id = %1").arg(applicationId));
            database.run(QString("PRAGMA user_version = %1").arg(version));
        }
        database.run("COMMIT");
    }
    const int found = database.value("PRAGMA user_version").toInt();
    if (database.value("PRAGMA application_id").toInt() != applicationId)
        database.fail({tr("It is not Parlour’s."), true});
    else if (found > version)
        database.fail(
            {tr("It is from a newer Parlour: its format is version %1, and this one reads up to %2.")
                 .arg(found)
                 .arg(version),
             true});
}

std::optional<Database::Fault> Library::attempt(const char* begin, const Work& work) const
{
    Database database(path());
    prepare(database);
    database.run(begin);
    if (!database.fault())
        work(database);
    database.run("COMMIT");
    return database.fault();
}

Result<void> Library::transact(const char* begin, const Work& work) const
{
    if (m_folder.isEmpty() || !QDir().mkpath(m_folder))
        return refuse(tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(m_folder)));
    auto fault = attempt(begin, work);
    if (fault && fault->isInTheFile) {
        // Whoever has the lock first sets the file aside, and the others find a sound one.
        QLockFile lock(path() + ".lock");
        lock.lock();
        fault = attempt(begin, work);
        const QString aside = path() + QDateTime::currentDateTime().toString("'.kept-'yyyyMMdd-HHmmss-zzz");
        if (fault && fault->isInTheFile && QFile::rename(path(), aside)) {
            QFile::rename(path() + "-journal", aside + "-journal");
            m_report(fault->cause + u' ' +
                     tr("It has been set aside as %1, and a new one is begun.")
                         .arg(QDir::toNativeSeparators(aside)));
            fault = attempt(begin, work);
        }
    }
    if (fault)
        return std::unexpected(InputError(fault->cause).in(QDir::toNativeSeparators(path())));
    return {};
}

} // namespace parlour::backgammon
