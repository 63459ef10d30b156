#include "model/backgammon/library/Progress.h"

#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <algorithm>
#include <map>

namespace parlour::backgammon {
namespace {

void extend(Progress::Stretch& stretch, const Progress::Stretch& later)
{
    if (stretch.matches == 0)
        stretch.from = later.from;
    stretch.to = later.to;
    stretch.matches += later.matches;
    Performance& sum = stretch.performance;
    sum = {sum.plays + later.performance.plays, sum.cube + later.performance.cube,
           sum.luck + later.performance.luck};
}

template <typename Key>
std::vector<Progress::Share> costliestFirst(const std::map<Key, Progress::Share>& shares)
{
    std::vector<Progress::Share> list;
    for (const auto& [key, share] : shares)
        list.push_back({key, share.mistakes, share.tally});
    std::ranges::stable_sort(list, std::greater(),
                             [](const Progress::Share& share) { return share.tally.cost; });
    return list;
}

} // namespace

Progress Progress::of(Database& database)
{
    std::vector<Stretch> matches;
    database.forEach("SELECT day, sum(plays), sum(play_cost), sum(cubes), sum(cube_cost), sum(luck) FROM own "
                     "GROUP BY match_id ORDER BY day, match_id",
                     {}, [&matches](const QSqlQuery& row) {
                         const QDate day = dayOf(row.value(0));
                         matches.push_back({day,
                                            day,
                                            1,
                                            {{row.value(1).toInt(), row.value(2).toDouble()},
                                             {row.value(3).toInt(), row.value(4).toDouble()},
                                             row.value(5).toDouble()}});
                     });
    Progress progress;
    progress.stretches.resize(std::min<std::size_t>(matches.size(), mostStretches));
    for (std::size_t index = 0; index < matches.size(); ++index) {
        extend(progress.whole, matches[index]);
        extend(progress.stretches[index * progress.stretches.size() / matches.size()], matches[index]);
    }

    std::map<Genre, Share> genres;
    std::map<Idea, Share> ideas;
    database.forEach(
        "SELECT kind, sum(decisions), sum(cost) FROM own JOIN tallies USING (match_id, side) GROUP BY kind",
        {}, [&genres](const QSqlQuery& row) {
            genres[ReviewWording::genreOf(row.value(0).toString())].tally = {row.value(1).toInt(),
                                                                             row.value(2).toDouble()};
        });
    // The plus signs have SQLite walk the index of topics, and so spare it a sort.
    database.forEach("SELECT kind, idea, count(*), sum(cost) FROM mistakes "
                     "WHERE (+match_id, +side) IN (SELECT match_id, side FROM own) GROUP BY kind, idea",
                     {}, [&](const QSqlQuery& row) {
                         const int count = row.value(2).toInt();
                         genres[ReviewWording::genreOf(row.value(0).toString())].mistakes += count;
                         Share& share = ideas[ArgumentWording::ideaOf(row.value(1).toString())];
                         share.mistakes += count;
                         share.tally = share.tally + Tally{count, row.value(3).toDouble()};
                     });
    progress.genres = costliestFirst(genres);
    progress.ideas = costliestFirst(ideas);
    return progress;
}

// A temporary table hides the view of the same name.
void speakOf(Database& database, const QString& name)
{
    database.run("CREATE TEMP TABLE own AS SELECT players.*, day FROM players JOIN matches ON id = match_id "
                 "WHERE deleted IS NULL AND name = ?",
                 {name});
}

std::vector<Filed> mistakesAbout(Database& database, const Topic& topic)
{
    std::vector<Filed> found;
    database.forEach(QString("SELECT match_id, day, event, game, position, deed, cost FROM mistakes INDEXED "
                             "BY mistakes_by_cost CROSS JOIN own USING (match_id, side) WHERE") +
                         isOfTopic + "ORDER BY cost DESC LIMIT ?",
                     stored(topic) << mostFiled, [&found](const QSqlQuery& row) {
                         if (const auto choice = choiceOf(row.value(4), row.value(5)))
                             found.push_back({MatchId{row.value(0).toLongLong()},
                                              dayOf(row.value(1)),
                                              {row.value(2).toInt(), row.value(3).toInt(), *choice,
                                               row.value(6).toDouble()}});
                     });
    return found;
}

} // namespace parlour::backgammon
