#include "model/backgammon/library/Catalogue.h"

#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/ShippedWeights.h"

#include <utility>

namespace parlour::backgammon {

std::vector<Listed> listMatches(Database& database)
{
    std::vector<Listed> all;
    database.forEach(
        "SELECT id, day, length, is_over, side, name, score, plays, play_cost, cubes, cube_cost, luck,"
        " is_own OR name IN (SELECT name FROM names WHERE names.is_own)"
        " FROM matches JOIN players ON match_id = id WHERE deleted IS NULL ORDER BY day DESC, id DESC",
        {}, [&all](const QSqlQuery& row) {
            const auto number = [&row](int column) { return row.value(column).toInt(); };
            const auto real = [&row](int column) { return row.value(column).toDouble(); };
            const MatchId id{row.value(0).toLongLong()};
            if (all.empty() || all.back().id != id)
                all.push_back({id, dayOf(row.value(1)),
                               number(2) > 0 ? std::optional(number(2)) : std::nullopt, number(3) != 0});
            all.back().players[number(4) == 0 ? Side::White : Side::Red] = {
                row.value(5).toString(),
                number(6),
                {{number(7), real(8)}, {number(9), real(10)}, real(11)},
                number(12) != 0};
        });
    return all;
}

QString recordOf(Database& database, MatchId id)
{
    return database.value("SELECT text FROM records WHERE match_id = ?", {std::to_underlying(id)}).toString();
}

std::optional<Kept> openMatch(Database& database, MatchId id)
{
    auto audit = MatchFile::read(recordOf(database, id));
    if (!audit)
        return std::nullopt;
    Kept kept{std::move(audit->match), {}};
    // A match file has no room for some names.
    database.forEach("SELECT side, name FROM players WHERE match_id = ?", {std::to_underlying(id)},
                     [&kept](const QSqlQuery& row) {
                         kept.match.names[row.value(0).toInt() == 0 ? Side::White : Side::Red] =
                             row.value(1).toString();
                     });
    const QVariant notes = database.value("SELECT notes FROM records WHERE match_id = ? AND engine = ?",
                                          {std::to_underlying(id), engineVersion()});
    if (notes.isValid())
        kept.notes = notesOf(notes.toByteArray(), kept.match).value_or(kept.notes);
    return kept;
}

void deleteMatch(Database& database, MatchId id, QDate today)
{
    database.run("DELETE FROM matches WHERE deleted < ?", {stored(today.addMonths(-1))});
    database.run("UPDATE matches SET deleted = ? WHERE id = ?", {stored(today), std::to_underlying(id)});
}

void restoreMatch(Database& database, MatchId id)
{
    database.run("UPDATE matches SET deleted = NULL WHERE id = ?", {std::to_underlying(id)});
}

Roster rosterOf(Database& database)
{
    Roster roster{{}, database.value("SELECT EXISTS (SELECT 1 FROM names)").toBool()};
    database.forEach("SELECT name, count(*), name IN (SELECT name FROM names WHERE names.is_own) FROM "
                     "players JOIN matches ON id = match_id"
                     " WHERE deleted IS NULL AND id NOT IN (SELECT match_id FROM players WHERE is_own)"
                     " GROUP BY name ORDER BY 2 DESC, name",
                     {}, [&roster](const QSqlQuery& row) {
                         roster.names.push_back(
                             {row.value(0).toString(), row.value(1).toInt(), row.value(2).toBool()});
                     });
    return roster;
}

void setOwnNames(Database& database, const QStringList& names)
{
    for (const KnownName& known : rosterOf(database).names) {
        if (!names.contains(known.name))
            database.run("REPLACE INTO names VALUES (?, 0)", {known.name});
    }
    for (const QString& name : names)
        database.run("REPLACE INTO names VALUES (?, 1)", {name});
}

} // namespace parlour::backgammon
