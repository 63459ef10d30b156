#include "model/backgammon/library/Keeping.h"

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/formats/MatText.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <QRegularExpression>

#include <map>

namespace parlour::backgammon {
namespace {

/// The same match, as it is kept.
struct Twin {
    qint64 id = 0;
    /// By how many bytes its trail is longer.
    qsizetype surplus = 0;
    bool isOver = false;
    bool isDeleted = false;
    bool isStale = false;
};

std::optional<Twin> twinOf(Database& database, const Match& match, const Fingerprint& fingerprint)
{
    std::optional<Twin> twin;
    const QString columns = "SELECT id, trail, is_over, deleted IS NOT NULL, engine FROM matches JOIN "
                            "records ON records.match_id = id ";
    const auto take = [&](const QSqlQuery& row) {
        twin = {row.value(0).toLongLong(), row.value(1).toByteArray().size() - fingerprint.trail.size(),
                row.value(2).toBool(), row.value(3).toBool(), row.value(4).toString() != engineVersion()};
    };
    database.forEach(columns + "WHERE digest = ?", {fingerprint.digest}, take);
    if (twin)
        return twin;

    // Or else one is the beginning of the other, between the same players.
    database.forEach(columns + "JOIN players AS a ON a.match_id = id AND a.side = 0 JOIN players AS b ON "
                               "b.match_id = id AND b.side = 1"
                               " WHERE a.name = ? AND b.name = ? AND (? OR NOT is_over)",
                     {match.names[Side::White], match.names[Side::Red], !match.game.matchWinner()},
                     [&](const QSqlQuery& row) {
                         const QByteArray trail = row.value(1).toByteArray();
                         const bool hasGrown = !row.value(2).toBool() && fingerprint.trail.startsWith(trail);
                         if (hasGrown || (!match.game.matchWinner() && trail.startsWith(fingerprint.trail)))
                             take(row);
                     });
    return twin;
}

/// Whether `match` is to take its twin's place.
bool replaces(const Match& match, const Twin& twin)
{
    const bool isFurther = !twin.isOver && (twin.surplus < 0 || match.game.matchWinner());
    return isFurther || ((twin.isStale || twin.isDeleted) && (twin.surplus <= 0 || match.game.matchWinner()));
}

std::optional<QDate> dateOf(const Match& match)
{
    static const QRegularExpression tag(R"re(EventDate\s+"(\d{4})\D(\d\d?)\D(\d\d?))re");
    const auto found = tag.match(match.tags.join(u'\n'));
    const QDate date(found.captured(1).toInt(), found.captured(2).toInt(), found.captured(3).toInt());
    return date.isValid() ? std::optional(date) : std::nullopt;
}

void keepFigures(Database& database, qint64 id, const Analysed& analysed)
{
    std::map<std::pair<Side, Genre>, Tally> tallies;
    for (int index = 0; index < std::ssize(analysed.notes); ++index) {
        const Note& note = analysed.notes[index];
        const Event& event = analysed.match.events[index];
        const auto count = [&](Genre genre, double cost) {
            Tally& tally = tallies[{event.side, genre}];
            tally = tally + Tally{1, cost};
        };
        if (note.play && note.play->isDecision)
            count(genreOf(event.game), note.play->cost());
        if (note.cube && note.cube->isDecision())
            count(Genre::Cube, note.cube->cost());
    }
    for (const auto& [key, tally] : tallies) {
        database.run(
            "INSERT INTO tallies VALUES (?, ?, ?, ?, ?)",
            {id, static_cast<int>(key.first), ReviewWording::code(key.second), tally.decisions, tally.cost});
    }
    for (const auto& [judged, idea] : analysed.mistakes) {
        const Game& game = judged.choice.game;
        database.run("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     QVariantList{id, static_cast<int>(game.toAct()), judged.event,
                                  ReviewWording::code(genreOf(game)), ArgumentWording::code(idea),
                                  judged.cost, judged.game} +
                         stored(judged.choice));
    }
}

} // namespace

Analysed Analysed::of(Match match, std::vector<Note> notes, std::optional<Side> own,
                      const std::stop_token& stop)
{
    Analysed analysed{std::move(match), std::move(notes), own};
    analysed.fingerprint = Fingerprint::of(analysed.match);
    Examiner examiner(shippedWeights(), stop);
    for (const Judged& mistake : mistakesIn(analysed.match, analysed.notes)) {
        const Idea idea = stop.stop_requested()
                              ? Idea::Other
                              : mainIdeaOf(examiner.examine(mistake, analysed.notes[mistake.event]));
        analysed.mistakes.emplace_back(mistake, idea);
    }
    return analysed;
}

bool isKept(Database& database, const Match& match, const Fingerprint& fingerprint)
{
    const auto twin = twinOf(database, match, fingerprint);
    return twin && !twin->isDeleted && !replaces(match, *twin);
}

bool keep(Database& database, const Analysed& analysed, QDate today)
{
    const Match& match = analysed.match;
    const auto twin = twinOf(database, match, analysed.fingerprint);
    if (twin && !replaces(match, *twin)) {
        database.run("UPDATE matches SET deleted = NULL WHERE id = ?", {twin->id});
        return twin->isDeleted;
    }

    QVariant key;
    QVariant ownName;
    if (twin) {
        key = twin->id;
        today = dayOf(database.value("SELECT day FROM matches WHERE id = ?", {key}));
        ownName = database.value("SELECT name FROM players WHERE match_id = ? AND is_own", {key});
        database.run("DELETE FROM matches WHERE id = ?", {key});
    }
    const qint64 id =
        database.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, NULL)",
                     {key, stored(dateOf(match).value_or(today)), match.game.terms.length.value_or(0),
                      match.game.matchWinner().has_value(), analysed.fingerprint.digest});
    database.run("INSERT INTO records VALUES (?, ?, ?, ?, ?)",
                 {id, analysed.fingerprint.trail, engineVersion(), MatText::write(match),
                  stored(analysed.notes, match)});
    const PerSide<Performance> both = performances(match, analysed.notes);
    for (const Side side : bothSides) {
        const Performance& each = both[side];
        const bool isOwn = analysed.own == side || (ownName.isValid() && ownName == match.names[side]);
        database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, static_cast<int>(side), match.names[side], isOwn, match.game.finalScore()[side],
                      each.plays.decisions, each.plays.cost, each.cube.decisions, each.cube.cost, each.luck});
    }
    keepFigures(database, id, analysed);
    return !twin || twin->isDeleted;
}

} // namespace parlour::backgammon
