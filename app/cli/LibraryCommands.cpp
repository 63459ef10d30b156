#include "app/cli/Console.h"
#include "app/cli/GameCommand.h"
#include "model/backgammon/library/Catalogue.h"
#include "model/backgammon/library/Intake.h"
#include "model/backgammon/library/Progress.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/ReviewWording.h"
#include "model/common/formats/StateFolder.h"

#include <QJsonArray>

namespace parlour::backgammon {
namespace {

using cli::Answer;
using cli::Command;
using cli::Request;

/// Qt loads its driver for SQLite only if there is an application, which no other command needs.
Library windowsLibrary()
{
    static int count = 1;
    static std::array name{'p', '\0'};
    static char* arguments = name.data();
    [[maybe_unused]] static const auto* application = new QCoreApplication(count, &arguments);
    QCoreApplication::setApplicationName("parlour");
    return Library(usualStateFolder(), [](const QString& fate) {
        cli::printRemark(Library::tr("The library could not be used. %1").arg(fate));
    });
}

QJsonObject jsonOf(const Progress::Stretch& stretch)
{
    const Performance& played = stretch.performance;
    const auto day = [](QDate date) { return date.isValid() ? QJsonValue(stored(date)) : QJsonValue::Null; };
    return {{"from", day(stretch.from)},    {"to", day(stretch.to)},
            {"matches", stretch.matches},   {"decisions", played.all().decisions},
            {"pr", prOf(played.all())},     {"play_pr", prOf(played.plays)},
            {"cube_pr", prOf(played.cube)}, {"luck", rounded(played.luck)}};
}

class LibraryCommands {
    Q_DECLARE_TR_FUNCTIONS(LibraryCommands)

public:
    static QList<Command> all()
    {
        return {{"backgammon",
                 "library add",
                 tr("Analyse matches, and keep them with the window's."),
                 {{"path", tr("Match files, and folders of them."), true}},
                 {},
                 add},
                {"backgammon",
                 "library list",
                 tr("List the matches that are kept, the latest first."),
                 {},
                 {},
                 list},
                {"backgammon",
                 "library stats",
                 tr("Give your PR over time, and where your equity goes."),
                 {},
                 {{"name", tr("Speak of this player, and not of the names that the window knows as yours."),
                   "NAME"}},
                 stats}};
    }

private:
    static Result<Answer> add(const Request& request)
    {
        const auto paths = request.paths("path");
        if (!paths)
            return errorOf(paths);
        const Library library = windowsLibrary();
        int added = 0;
        int duplicates = 0;
        QStringList faults;
        for (const QString& path : *paths) {
            for (const QString& file : Intake::filesAt(path)) {
                const auto outcome = Intake::addFile(library, file, QDate::currentDate());
                if (!outcome)
                    return errorOf(outcome);
                added += outcome->added;
                duplicates += outcome->duplicates;
                if (outcome->fault)
                    faults << outcome->fault->toString();
            }
        }
        return Answer{
            {{"added", added}, {"duplicates", duplicates}, {"failed", faults.size()}},
            tr("Added: %1. Kept already: %2. Failed: %3.").arg(added).arg(duplicates).arg(faults.size()),
            faults};
    }

    static Result<Answer> list(const Request&)
    {
        const auto matches = windowsLibrary().read(listMatches);
        if (!matches)
            return errorOf(matches);
        QJsonArray json;
        QStringList lines;
        for (const Listed& match : *matches) {
            const auto& [left, right] = match.players.values;
            json << QJsonObject{
                {"players", QJsonArray{left.name, right.name}},
                {"date", stored(match.day)},
                {"length", match.length.value_or(0)},
                {"score", QJsonArray{left.score, right.score}},
                {"pr", QJsonArray{prOf(left.performance.all()), prOf(right.performance.all())}},
                {"luck", QJsonArray{rounded(left.performance.luck), rounded(right.performance.luck)}}};
            const GameWording names(PerSide<QString>{{left.name, right.name}});
            lines << tr("%1  %2 %3 (PR %4), %5 %6 (PR %7)")
                         .arg(stored(match.day), names.name(Side::White), QString::number(left.score),
                              ReviewWording::pr(left.performance.all()), names.name(Side::Red),
                              QString::number(right.score), ReviewWording::pr(right.performance.all()));
        }
        return Answer{{{"matches", json}}, lines.join(u'\n')};
    }

    static Result<Answer> stats(const Request& request)
    {
        const auto name = request.has("name") ? request.text("name") : QString();
        if (!name)
            return errorOf(name);
        const auto progress = windowsLibrary().read([&](Database& database) {
            if (request.has("name"))
                speakOf(database, *name);
            return Progress::of(database);
        });
        if (!progress)
            return errorOf(progress);

        const Performance& whole = progress->whole.performance;
        QStringList lines{tr("Matches: %1. Decisions: %2. PR %3 (%4)")
                              .arg(progress->whole.matches)
                              .arg(whole.all().decisions)
                              .arg(ReviewWording::pr(whole.all()), ReviewWording::parts(whole))};
        QJsonArray stretches;
        for (const Progress::Stretch& stretch : progress->stretches)
            stretches << jsonOf(stretch);
        QJsonArray kinds;
        for (const Progress::Share& share : progress->genres) {
            const Genre genre = std::get<Genre>(share.topic);
            kinds << QJsonObject{{"kind", ReviewWording::code(genre)},
                                 {"decisions", share.tally.decisions},
                                 {"mistakes", share.mistakes},
                                 {"cost", rounded(share.tally.cost)},
                                 {"pr", prOf(share.tally)}};
            lines << tr("Kind %1: PR %2; decisions: %3; mistakes: %4")
                         .arg(ReviewWording::name(genre), ReviewWording::pr(share.tally))
                         .arg(share.tally.decisions)
                         .arg(share.mistakes);
        }
        QJsonArray ideas;
        for (const Progress::Share& share : progress->ideas) {
            const Idea idea = std::get<Idea>(share.topic);
            ideas << QJsonObject{{"idea", ArgumentWording::code(idea)},
                                 {"mistakes", share.mistakes},
                                 {"cost", rounded(share.tally.cost)}};
            lines << tr("Idea %1: cost %2; mistakes: %3")
                         .arg(ArgumentWording::name(idea), Figures::cost(share.tally.cost))
                         .arg(share.mistakes);
        }

        QJsonObject json = jsonOf(progress->whole);
        json["over_time"] = stretches;
        json["kinds"] = kinds;
        json["ideas"] = ideas;
        QStringList notes;
        if (progress->whole.matches == 0)
            notes << tr("No match is known as yours. Give --name, or choose your names in the window, under "
                        "Study > Matches.");
        return Answer{json, lines.join(u'\n'), notes};
    }
};

} // namespace

QList<cli::Command> libraryCommands()
{
    return LibraryCommands::all();
}

} // namespace parlour::backgammon
