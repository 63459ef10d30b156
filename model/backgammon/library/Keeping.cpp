#include "model/backgammon/library/Keeping.h"

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/formats/MatHead.h"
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
    /// The match that is to be kept has turns that this lacks, or lacks turns that this has.
    bool isShorter = false;
    bool isLonger = false;
    bool isDeleted = false;
    bool isStale = false;
};

std::optional<Twin> twinOf(Database& database, const Match& match, const Fingerprint& fingerprint,
                           QUuid token)
{
    const bool isOver = match.game.matchWinner().has_value();
    std::optional<Twin> twin;
    const auto look = [&](const QString& condition, const QVariantList& values, const auto& isSame) {
        if (twin)
            return;
        database.forEach("SELECT id, trail, is_over, deleted IS NOT NULL, engine FROM matches JOIN records "
                         "ON match_id = id WHERE " +
                             condition,
                         values, [&](const QSqlQuery& row) {
                             const Fingerprint other{row.value(1).toByteArray(), {}};
                             const bool isOtherOver = row.value(2).toBool();
                             if (!isSame(other, isOtherOver))
                                 return;
                             const bool isWithin = other.trail.startsWith(fingerprint.trail);
                             // Files of a finished match may differ in the last plays of its races.
                             const bool hasMoreTurns =
                                 !isWithin && !(isOver && isOtherOver && token.isNull());
                             twin = {row.value(0).toLongLong(), hasMoreTurns || (isOver && !isOtherOver),
                                     !isOver && isWithin && (isOtherOver || other.trail != fingerprint.trail),
                                     row.value(3).toBool(), row.value(4).toString() != engineVersion()};
                         });
    };
    const auto always = [](const Fingerprint&, bool) { return true; };
    look("digest = ?", {fingerprint.digest}, always);
    look("token = ?", {token.toString()}, always);
    // Or else one is the beginning of the other, and long enough to tell.
    if (!fingerprint.isTelling())
        return twin;
    look(isOver ? "NOT is_over" : "1", {}, [&](const Fingerprint& other, bool isOtherOver) {
        return (!isOtherOver && other.isTelling() && fingerprint.trail.startsWith(other.trail)) ||
               (!isOver && fingerprint.isTelling() && other.trail.startsWith(fingerprint.trail));
    });
    return twin;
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

/// What a match takes over from the twin that it replaces.
struct Heritage {
    QVariant id = {};
    QDate day = {};
    QVariant token = {};
    QVariant ownName = {};
};

void insert(Database& database, const Analysed& analysed, const Heritage& heritage)
{
    Match match = analysed.match;
    const Provenance& provenance = analysed.provenance;
    const QDate day = dateOf(match).value_or(heritage.day);
    // So that an export has it too.
    if (!match.tags.join(u'\n').contains("EventDate"))
        match.tags << MatHead::tag("EventDate", day.toString("yyyy.MM.dd"));

    const qint64 id =
        database.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, NULL)",
                     {heritage.id, stored(day), match.game.terms.length.value_or(0),
                      match.game.matchWinner().has_value(), analysed.fingerprint.digest,
                      provenance.token.isNull() || !heritage.token.isNull() ? heritage.token
                                                                            : provenance.token.toString()});
    database.run("INSERT INTO records VALUES (?, ?, ?, ?, ?)",
                 {id, analysed.fingerprint.trail, analysed.notes.empty() ? QString() : engineVersion(),
                  MatText::write(match), stored(analysed.notes, match)});
    const PerSide<Performance> both = performances(match, analysed.notes);
    for (const Side side : bothSides) {
        const Performance& each = both[side];
        const bool isOwn =
            provenance.own == side || (heritage.ownName.isValid() && heritage.ownName == match.names[side]);
        database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, static_cast<int>(side), match.names[side], isOwn, match.game.finalScore()[side],
                      each.plays.decisions, each.plays.cost, each.cube.decisions, each.cube.cost, each.luck});
    }
    keepFigures(database, id, analysed);
}

} // namespace

Analysed Analysed::of(Match match, std::vector<Note> notes, const Provenance& provenance,
                      const std::stop_token& stop)
{
    Analysed analysed{std::move(match), std::move(notes), provenance};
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

bool isKept(Database& database, const Match& match)
{
    const auto twin = twinOf(database, match, Fingerprint::of(match), {});
    return twin && !twin->isDeleted && !twin->isShorter && (!twin->isStale || twin->isLonger);
}

bool keep(Database& database, const Analysed& analysed, QDate today)
{
    const Provenance& provenance = analysed.provenance;
    const auto twin = twinOf(database, analysed.match, analysed.fingerprint, provenance.token);
    if (!twin) {
        insert(database, analysed, {.day = today});
        return true;
    }
    if (twin->isDeleted && !provenance.isAdded)
        return false;

    const QVariantList key{twin->id};
    database.run("UPDATE matches SET deleted = NULL WHERE id = ?", key);
    if (twin->isShorter || (twin->isStale && !twin->isLonger && !analysed.notes.empty())) {
        const Heritage heritage{
            twin->id, dayOf(database.value("SELECT day FROM matches WHERE id = ?", key)),
            database.value("SELECT token FROM matches WHERE id = ?", key),
            database.value("SELECT name FROM players WHERE match_id = ? AND is_own", key)};
        database.run("DELETE FROM matches WHERE id = ?", key);
        insert(database, analysed, heritage);
    }
    return twin->isShorter || twin->isDeleted;
}

} // namespace parlour::backgammon
