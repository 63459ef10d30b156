#include "model/backgammon/library/Drills.h"

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <QResource>

namespace parlour::backgammon {
namespace {

/// What may become a drill.
struct Prospect {
    Game game;
    /// None for one of the starter set.
    std::optional<Choice> mistake = {};
    Idea idea = Idea::Other;
};

/// A drill that is due on no day is dropped.
void insertDrill(Database& database, const Game& game, Idea idea, QDate today, const QVariant& due)
{
    database.run("INSERT OR IGNORE INTO drills (position, kind, idea, added, due) VALUES (?, ?, ?, ?, ?)",
                 {Xgid::write(game), ReviewWording::code(genreOf(game)), ArgumentWording::code(idea),
                  stored(today), due});
}

std::vector<Prospect> ownProspects(Database& database, const Topic& topic, int most)
{
    std::vector<Prospect> found;
    database.forEach(
        QString("SELECT position, deed, idea FROM mistakes INDEXED BY mistakes_by_cost CROSS JOIN own USING "
                "(match_id, side) WHERE") +
            isOfTopic + "AND position NOT IN (SELECT position FROM drills) ORDER BY cost DESC LIMIT ?",
        stored(topic) << most, [&found](const QSqlQuery& row) {
            if (const auto choice = choiceOf(row.value(0), row.value(1)))
                found.push_back({choice->game, choice, ArgumentWording::ideaOf(row.value(2).toString())});
        });
    return found;
}

std::vector<Prospect> starterProspects(Database& database, const Topic& topic)
{
    std::vector<Prospect> found;
    for (const QByteArray& line : QResource(":/engine/starter-drills.txt").uncompressedData().split('\n')) {
        const auto game = gameOf(QString::fromLatin1(line));
        const bool isWanted = game && (topic == Topic() || topic == Topic(genreOf(*game)));
        if (isWanted &&
            !database.value("SELECT 1 FROM drills WHERE position = ?", {Xgid::write(*game)}).isValid())
            found.push_back({*game});
    }
    return found;
}

/// The agenda, and what to take on if it has no next drill.
std::pair<Agenda, std::optional<Prospect>> survey(Database& database, QDate today, const Topic& topic,
                                                  int allowance)
{
    const auto ask = [&](const QString& column, const QString& rest) {
        return database.value("SELECT " + column + " FROM drills WHERE" + isOfTopic + rest,
                              stored(topic) << stored(today));
    };
    Agenda agenda{gameOf(ask("position", "AND due <= ? ORDER BY due, added LIMIT 1")),
                  ask("count(*)", "AND due <= ?").toInt()};
    if (const QDate day = dayOf(ask("min(due)", "AND due > ?")); day.isValid())
        agenda.nextDay = day;

    const int room = std::max(
        0, allowance - ask("count(*)", "AND added = ? AND (due <= added OR answered IS NOT NULL)").toInt());
    agenda.isForStarters =
        !database.value("SELECT EXISTS (SELECT 1 FROM own JOIN mistakes USING (match_id, side))").toBool();
    const auto prospects =
        agenda.isForStarters ? starterProspects(database, topic) : ownProspects(database, topic, room + 1);
    agenda.left += std::min(room, static_cast<int>(prospects.size()));
    agenda.hasMore = std::ssize(prospects) > room;
    if (agenda.next || room == 0 || prospects.empty())
        return {agenda, std::nullopt};
    return {agenda, prospects.front()};
}

} // namespace

Result<Agenda> prepareAgenda(const Library& library, QDate today, const Topic& topic, int allowance,
                             const std::stop_token& stop)
{
    while (true) {
        const auto surveyed =
            library.read([&](Database& database) { return survey(database, today, topic, allowance); });
        if (!surveyed)
            return errorOf(surveyed);
        const std::optional<Prospect>& prospect = surveyed->second;
        if (!prospect)
            return surveyed->first;

        const bool isSlip = prospect->mistake &&
                            !Examiner(shippedWeights(), stop)
                                 .examine(*prospect->mistake, leastCostOf[Grade::Doubtful], Level::Master);
        if (stop.stop_requested())
            return surveyed->first;
        const auto taken = library.write([&](Database& database) {
            if (isSlip)
                insertDrill(database, prospect->game, Idea::Other, today, {});
            else
                addDrill(database, prospect->game, prospect->idea, today);
        });
        if (!taken)
            return errorOf(taken);
    }
}

void addDrill(Database& database, const Game& game, Idea idea, QDate today)
{
    insertDrill(database, game, idea, today, stored(today));
    database.run("UPDATE drills SET due = ? WHERE position = ?", {stored(today), Xgid::write(game)});
    // The figures that are shown for the one give the other away.
    if (!game.roll) {
        const Game before = game.withRoll(game.side, std::nullopt);
        insertDrill(database, game.phase == Phase::Doubled ? before : before.doubled(), idea, today,
                    stored(today.addDays(1)));
    }
}

void dropDrill(Database& database, const Game& game)
{
    database.run("UPDATE drills SET due = NULL WHERE position = ?", {Xgid::write(game)});
}

int noteAnswer(Database& database, const Game& game, Recall recall, QDate today)
{
    Memory memory = Memory::first(recall);
    database.forEach(
        "SELECT stability, difficulty, answered FROM drills WHERE position = ? AND answered IS NOT NULL",
        {Xgid::write(game)}, [&](const QSqlQuery& row) {
            const auto days = static_cast<int>(dayOf(row.value(2)).daysTo(today));
            const Memory before{row.value(0).toDouble(), row.value(1).toDouble()};
            memory = before.after(recall, days);
            // FSRS takes a hard answer for a right one, but here it is wrong, and must not lengthen the gap.
            if (recall == Recall::Hard)
                memory.stability = std::min(memory.stability, before.stability);
        });
    database.run("UPDATE drills SET due = ?, answered = ?, stability = ?, difficulty = ? WHERE position = ?",
                 {stored(today.addDays(memory.daysToNext())), stored(today), memory.stability,
                  memory.difficulty, Xgid::write(game)});
    return memory.daysToNext();
}

} // namespace parlour::backgammon
