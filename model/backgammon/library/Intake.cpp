#include "model/backgammon/library/Intake.h"

#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/library/Catalogue.h"

#include <QDirIterator>

namespace parlour::backgammon {

namespace {

constexpr auto unreviewed =
    "FROM records JOIN matches ON id = match_id WHERE engine = '' AND deleted IS NULL";

/// Of a match that was kept when it ended, and whose review was cut short.
Result<std::optional<Intake::Outcome>> reviewNext(const Library& library, QDate today, const Task& task)
{
    qint64 id = 0;
    const auto kept = library.read([&id](Database& database) {
        id = database.value(QString("SELECT id ") + unreviewed).toLongLong();
        return openMatch(database, MatchId{id});
    });
    if (!kept)
        return errorOf(kept);
    std::optional<Analysed> analysed;
    if (*kept)
        analysed =
            Analysed::of((*kept)->match, reviewEvents((*kept)->match, shippedWeights(), task), {}, task.stop);
    if (id == 0 || task.isCancelled())
        return std::nullopt;
    const auto written = library.write([&](Database& database) {
        // Whatever comes of it, it waits no longer.
        database.run("UPDATE records SET engine = 'none' WHERE match_id = ? AND engine = ''", {id});
        if (analysed)
            keep(database, *analysed, today);
    });
    if (!written)
        return errorOf(written);
    return Intake::Outcome{.added = 1};
}

} // namespace

QStringList Intake::filesAt(const QString& path, const std::stop_token& stop)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext() && !stop.stop_requested();) {
        const QFileInfo entry = entries.nextFileInfo();
        const auto looksLikeOne = [&entry] {
            const auto beginning = Source::file(entry.filePath()).beginning();
            return beginning && MatchFile::likeness(*beginning) == Likeness::Certain;
        };
        if (QStringList{"mat", "gam", "txt", "sgf", "xg"}.contains(entry.suffix(), Qt::CaseInsensitive) ||
            looksLikeOne())
            files << entry.filePath();
    }
    files.sort();
    return files;
}

Result<Intake::Outcome> Intake::addFile(const Library& library, const QString& path, QDate today,
                                        const Task& task)
{
    Outcome outcome;
    const auto source = Source::file(path).whole();
    for (int index = 0, count = 1; index < count && !task.isCancelled(); ++index) {
        const auto audit = source ? MatchFile::read(source->choosing(index), {task.stop}) : errorOf(source);
        if (!audit) {
            outcome.fault = audit.error();
            continue;
        }
        count = audit->matchCount;
        const Match& match = audit->match;
        if (match.isLonePosition()) {
            outcome.fault = InputError(tr("It holds a position, not a match.")).in(source->name());
            continue;
        }

        const auto isKnown = library.read([&](Database& database) { return isKept(database, match); });
        if (!isKnown)
            return errorOf(isKnown);
        Result<bool> isNew = false;
        if (!*isKnown) {
            const Analysed analysed = Analysed::of(match, reviewEvents(match, shippedWeights(), task),
                                                   {.isAdded = true}, task.stop);
            if (task.isCancelled())
                break;
            isNew = library.write([&](Database& database) { return keep(database, analysed, today); });
        }
        if (!isNew)
            return errorOf(isNew);
        ++(*isNew ? outcome.added : outcome.duplicates);
    }
    return outcome;
}

void Intake::post(Database& database, const QStringList& paths)
{
    for (const QString& path : paths)
        database.run("REPLACE INTO inbox (path) VALUES (?)", {QFileInfo(path).absoluteFilePath()});
}

Intake::Inbox Intake::inboxOf(Database& database)
{
    Inbox inbox{database.value("SELECT count(*) FROM inbox WHERE fault IS NULL").toInt() +
                database.value(QString("SELECT count(*) ") + unreviewed).toInt()};
    database.forEach("SELECT fault FROM inbox WHERE fault IS NOT NULL ORDER BY id", {},
                     [&inbox](const QSqlQuery& row) { inbox.faults << row.value(0).toString(); });
    return inbox;
}

Result<std::optional<Intake::Outcome>> Intake::takeNext(const Library& library, QDate today, const Task& task)
{
    const auto next = library.read([](Database& database) {
        return database.value("SELECT path FROM inbox WHERE fault IS NULL ORDER BY id LIMIT 1").toString();
    });
    if (!next)
        return errorOf(next);
    if (next->isEmpty())
        return reviewNext(library, today, task);

    const bool isFolder = QFileInfo(*next).isDir();
    const QStringList files = isFolder ? filesAt(*next, task.stop) : QStringList();
    auto outcome = isFolder ? Outcome() : addFile(library, *next, today, task);
    if (!outcome || task.isCancelled())
        return outcome;
    if (isFolder && files.isEmpty())
        outcome->fault =
            InputError(tr("There is no match file in this folder.")).in(QDir::toNativeSeparators(*next));

    const auto noted = library.write([&](Database& database) {
        // It may have been called off meanwhile.
        if (!database.value("SELECT id FROM inbox WHERE path = ?", {*next}).isValid())
            return;
        if (outcome->fault)
            database.run("UPDATE inbox SET fault = ? WHERE path = ?", {outcome->fault->toString(), *next});
        else
            database.run("DELETE FROM inbox WHERE path = ?", {*next});
        post(database, files);
    });
    if (!noted)
        return errorOf(noted);
    return outcome;
}

void Intake::dropWaiting(Database& database)
{
    database.run("DELETE FROM inbox WHERE fault IS NULL");
}

void Intake::dropFaults(Database& database)
{
    database.run("DELETE FROM inbox WHERE fault IS NOT NULL");
}

} // namespace parlour::backgammon
