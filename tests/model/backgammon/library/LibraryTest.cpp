#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/library/Catalogue.h"
#include "model/backgammon/library/Drills.h"
#include "model/backgammon/library/Intake.h"
#include "model/backgammon/library/Progress.h"
#include "tests/support/Checks.h"
#include "tests/support/FullDisk.h"
#include "tests/support/KeptMatches.h"
#include "tests/support/Program.h"
#include "tests/support/RandomMatches.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

const QDate today(2026, 3, 2);

/// A library in a folder of its own.
struct Shelved {
    bool keep(const Analysed& match) const
    {
        return library.write([&](Database& database) { return backgammon::keep(database, match, today); })
            .value();
    }
    std::vector<Listed> list() const { return library.read(listMatches).value(); }
    Agenda agenda(QDate day, const Topic& topic = {}) const
    {
        return prepareAgenda(library, day, topic, Agenda::newInADay).value();
    }
    void run(const QString& statement) const
    {
        library.write([&](Database& database) { database.run(statement); }).value();
    }

    /// A file for each of so many different matches.
    QString writeMatches(const QString& name, int count) const
    {
        QDir(folder.path()).mkdir(name);
        for (int number = 0; number < count; ++number)
            writeFile(folder.filePath(QString("%1/%2.mat").arg(name).arg(number)),
                      poorMatch(name + QString::number(number)).toUtf8());
        return folder.filePath(name);
    }

    void startAdding(QProcess& process, const QString& path) const
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PARLOUR_STATE_DIR", folder.path());
        process.setProcessEnvironment(environment);
        process.start(programPath("parlour-cli"), {"backgammon", "library", "add", path, "--json"});
    }

    QTemporaryDir folder;
    mutable QStringList reports = {};
    Library library{folder.path(), [this](const QString& report) { reports << report; }};
};

/// The first events of `match`.
Match beginningOf(const Match& match, int events)
{
    Match part{.names = match.names,
               .game = match.events[events].game.withRoll(match.events[events].side, std::nullopt)};
    for (int index = 0; index < events; ++index)
        part.events.append(match.events[index]);
    return part;
}

/// With blank notes, for what does not depend on them.
Analysed unanalysed(const Match& match, QUuid token = {})
{
    return Analysed::of(match, std::vector<Note>(match.events.size()), {.token = token});
}

} // namespace

/// The file of matches and drills.
class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aMatchComesBackWithItsAnalysis()
    {
        const Shelved shelf;
        const QString name = "Ro'b\"); DROP TABLE matches;--";
        Match match = MatchFile::read(Source::file(dataPath("stored/match.mat"))).value().match;
        match.names[Side::Red] = name;
        const Analysed original = analysed(match, Side::Red);
        QVERIFY(shelf.keep(original));

        const Listed listed = shelf.list().at(0);
        QCOMPARE(listed.viewer(), Side::Red);
        QCOMPARE(listed.players[Side::Red].name, name);
        const auto open = [&] {
            return shelf.library.read([&](Database& database) { return openMatch(database, listed.id); })
                .value()
                .value();
        };
        const Kept kept = open();
        QVERIFY(isSameRecord(kept.match, match));
        QCOMPARE(stored(kept.notes, kept.match), stored(original.notes, match));
        for (const Side side : bothSides)
            QCOMPARE(performances(kept.match, kept.notes)[side].all().cost,
                     listed.players[side].performance.all().cost);

        shelf.run("UPDATE records SET engine = 'older'");
        QVERIFY(open().notes.empty());
        QVERIFY(!shelf.keep(analysed(match)));
        QCOMPARE(open().notes.size(), original.notes.size());
        QCOMPARE(shelf.list().at(0).viewer(), Side::Red);
    }

    void theSameMatchIsKeptOnce()
    {
        const Shelved shelf;
        const Match whole = randomMatch(1);
        Match swapped{.names = {{"Other", "Names"}}, .game = whole.game};
        for (Event event : whole.events.all()) {
            event.game.position = event.game.position.swapped();
            event.game.side = opponent(event.game.side);
            swapped.events.append(event);
        }

        Match renamed = beginningOf(whole, 20);
        renamed.names[Side::White] = "Nörth";
        for (const Match& more : {renamed, beginningOf(whole, 25), whole})
            QVERIFY(shelf.keep(unanalysed(more)));
        for (const Match& again : {beginningOf(whole, 30), swapped, whole})
            QVERIFY(!shelf.keep(unanalysed(again)));
        QCOMPARE(shelf.list().size(), 1U);
        QVERIFY(shelf.list().at(0).isOver);
        QVERIFY(shelf.keep(unanalysed(randomMatch(2))));
    }

    void aFewTurnsTellAMatchOnlyIfItIsPlayedHere()
    {
        const Shelved shelf;
        const QUuid token = QUuid::createUuid();
        shelf.keep(unanalysed(beginningOf(randomMatch(1), 3)));
        shelf.keep(unanalysed(randomMatch(1)));
        QCOMPARE(shelf.list().size(), 2U);
        // Its first turns have been undone, and played otherwise.
        shelf.keep(unanalysed(beginningOf(randomMatch(2), 3), token));
        shelf.keep(unanalysed(randomMatch(3), token));
        QCOMPARE(shelf.list().size(), 3U);
        QVERIFY(shelf.list().at(0).isOver);
    }

    void aMatchWhoseReviewWasCutShortIsReviewedLaterAndHasItsDay()
    {
        const Shelved shelf;
        shelf.keep(
            Analysed::of(MatchFile::read(poorMatch()).value().match, {}, {Side::White, QUuid::createUuid()}));
        QCOMPARE(shelf.library.read(Intake::inboxOf)->waiting, 1);
        QVERIFY(Intake::takeNext(shelf.library, today.addDays(5), {}).value());
        QCOMPARE(shelf.library.read(Intake::inboxOf)->waiting, 0);
        QCOMPARE(shelf.library.read(Progress::of)->whole.performance.plays.decisions, 2);
        const MatchId id = shelf.list().at(0).id;
        VERIFY_CONTAINS(
            shelf.library.read([id](Database& database) { return recordOf(database, id); }).value(),
            "EventDate \"2026.03.02");
    }

    void aWrongAnswerNeverLengthensTheGap()
    {
        const Shelved shelf;
        const Game game = shelf.agenda(today).next.value();
        QList<int> gaps;
        QDate day = today;
        for (const Recall recall : {Recall::Easy, Recall::Hard, Recall::Hard, Recall::Again}) {
            gaps << shelf.library
                        .write([&](Database& database) { return noteAnswer(database, game, recall, day); })
                        .value();
            day = day.addDays(gaps.last());
        }
        QCOMPARE(gaps, QList({8, 8, 8, 1}));
    }

    void aDeletedMatchCountsForNothingUntilItIsRestored()
    {
        const Shelved shelf;
        shelf.keep(analysed(poorMatch(), Side::White));
        const MatchId id = shelf.list().at(0).id;
        const auto mistakes = [&] {
            return shelf.library.read([](Database& database) { return mistakesAbout(database, {}); })
                .value()
                .size();
        };
        QVERIFY(shelf.library.write([&](Database& database) { deleteMatch(database, id, today); }));
        QVERIFY(!shelf.keep(unanalysed(MatchFile::read(poorMatch()).value().match)));
        QCOMPARE(shelf.list().size() + mistakes(), 0U);
        QVERIFY(shelf.library.write([&](Database& database) { restoreMatch(database, id); }));
        QCOMPARE(shelf.list().size() + mistakes(), 2U);
    }

    void progressCountsOnlyOwnNames()
    {
        const Shelved shelf;
        shelf.keep(analysed("; [EventDate \"2025.01.09\"]\n" + poorMatch("Me", "One")));
        shelf.keep(analysed(poorMatch("Two", "Me")));
        shelf.keep(analysed(poorMatch("One", "Three")));
        QCOMPARE(shelf.library.read(Progress::of)->whole.matches, 0);
        QVERIFY(!shelf.library.read(rosterOf)->isAnswered);
        QVERIFY(shelf.library.write([](Database& database) { setOwnNames(database, {"Me"}); }));

        const Progress progress = shelf.library.read(Progress::of).value();
        QCOMPARE(progress.whole.performance.plays.decisions, 3);
        QCOMPARE(progress.stretches.size(), 2U);
        QCOMPARE(progress.stretches[0].from, QDate(2025, 1, 9));
        QCOMPARE_GT(progress.stretches[0].performance.plays.cost, 0.1);
        QCOMPARE_LT(progress.stretches[1].performance.plays.cost, 0.02);
        QVERIFY(progress.genres.at(0).topic == Topic(Genre::Opening));
        QCOMPARE(progress.genres.at(0).mistakes, 1);
        QCOMPARE(progress.ideas.size(), 1U);
    }

    void positionsAreOfAKind_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Genre>("genre");
        QTest::newRow("opening") << "-b----E-C---eE---c-e----B-:0:0:1:31" << Genre::Opening;
        QTest::newRow("cube") << "-b----E-C---eE---c-e----B-:0:0:1:00" << Genre::Cube;
        QTest::newRow("back game") << "-abBeBCDB-------a-bbbA---A:0:0:1:22" << Genre::BackGame;
        QTest::newRow("blitz") << "bB-B--D-B---eC---c-e----B-:0:0:1:31" << Genre::Blitz;
        QTest::newRow("holding") << "----BbD-D---cE---c-eb-----:0:0:1:31" << Genre::Holding;
        QTest::newRow("race") << "-----EE-E--------e-ee-----:0:0:1:31" << Genre::Race;
        QTest::newRow("bear-off") << "-----EE------------ee-----:0:0:1:31" << Genre::BearOff;
    }

    void positionsAreOfAKind()
    {
        QFETCH(QString, id);
        QTEST(genreOf(GameText::read(QString("XGID=" + id + ":0:0:0:0:10")).value().value), "genre");
    }

    // The reference implementation's own tests have these for answers that are all good: 2, 11, 46, 163, 497.
    void theIntervalsAreThoseOfFsrs()
    {
        QList<int> days;
        for (Memory memory = Memory::first(Recall::Good); days.size() < 5;
             memory = memory.after(Recall::Good, days.last()))
            days << memory.daysToNext();
        QCOMPARE(days, QList({2, 11, 46, 163, 365}));

        const Memory known{46, 2.1};
        QList<int> byRecall;
        for (const Recall recall : {Recall::Again, Recall::Hard, Recall::Good, Recall::Easy})
            byRecall << known.after(recall, 46).daysToNext();
        QVERIFY(byRecall[0] < 5 && byRecall[1] > 46 && std::ranges::is_sorted(byRecall));

        using namespace std::chrono_literals;
        QCOMPARE(QList({recallOf(0.019, 3s), recallOf(0.019, 30s), recallOf(0.02, 3s), recallOf(0.08, 3s)}),
                 QList({Recall::Easy, Recall::Good, Recall::Hard, Recall::Again}));
    }

    void aMistakeThatTheMasterDoesNotSeeIsNoDrill()
    {
        const Shelved shelf;
        Analysed match = analysed(poorMatch(), Side::White);
        const Judged slip = choicesAt(match.match, 1, match.notes[1]).at(0);
        match.mistakes.push_back({{slip.event, 1, slip.choice, 0.9}, Idea::Other});
        shelf.keep(match);
        const Agenda agenda = shelf.agenda(today);
        QCOMPARE(agenda.next.value().roll, Roll(Die(4), Die(2)));
        QCOMPARE(agenda.left, 1);
        QVERIFY(!shelf.agenda(today, Genre::Race).next);
    }

    void theStarterSetIsSharedOutOverDaysAndAsksTheTakeApart()
    {
        const Shelved shelf;
        const auto drill = [&](QDate day) {
            QList<Game> asked;
            for (Agenda agenda = shelf.agenda(day); agenda.next; agenda = shelf.agenda(day)) {
                asked << *agenda.next;
                shelf.library
                    .write([&](Database& database) { noteAnswer(database, asked.last(), Recall::Easy, day); })
                    .value();
            }
            return asked;
        };
        const QList<Game> first = drill(today);
        QCOMPARE(first.size(), Agenda::newInADay);
        QVERIFY(shelf.agenda(today).hasMore);
        const auto doubles = std::ranges::count(first, Phase::ToRoll, &Game::phase);
        QCOMPARE_GT(doubles, 1);
        QCOMPARE(std::ranges::count(first, Phase::Doubled, &Game::phase), 0);
        QCOMPARE(std::ranges::count(drill(today.addDays(1)), Phase::Doubled, &Game::phase), doubles);
    }

    void theInboxGoesOnWhereItStoppedAndPassesBadFiles()
    {
        const Shelved shelf;
        const QString folder = shelf.writeMatches("a", 2);
        writeFile(folder + "/0-bad.mat", "Dear diary");
        writeFile(folder + "/notes.md", "Dear diary");
        writeFile(folder + "/two.txt", (poorMatch("a1") + "\n" + poorMatch("b")).toUtf8());
        QVERIFY(shelf.library.write([&](Database& database) { Intake::post(database, {folder}); }));
        QVERIFY(Intake::takeNext(shelf.library, today, {}).value());

        std::stop_source stop;
        stop.request_stop();
        QVERIFY(Intake::takeNext(shelf.library, today, {stop.get_token()}));
        QCOMPARE(shelf.library.read(Intake::inboxOf)->waiting, 4);

        int duplicates = 0;
        while (const auto outcome = Intake::takeNext(Library(shelf.folder.path()), today, {}).value())
            duplicates += outcome->duplicates;
        QCOMPARE(duplicates, 1);
        QCOMPARE(shelf.list().size(), 3U);
        const QStringList faults = shelf.library.read(Intake::inboxOf)->faults;
        QCOMPARE(faults.size(), 1);
        VERIFY_CONTAINS(faults.first(), "0-bad.mat: No game of backgammon");
    }

    void aKillLosesNothing()
    {
        const Shelved shelf;
        constexpr int count = 12;
        const QString folder = shelf.writeMatches("a", count);
        QProcess process;
        shelf.startAdding(process, folder);
        QVERIFY(waitUntil([&] { return !shelf.list().empty(); }));
        const std::size_t seen = shelf.list().size();
        process.kill();
        process.waitForFinished();
        QCOMPARE_GE(shelf.list().size(), seen);

        shelf.startAdding(process, folder);
        QVERIFY(process.waitForFinished(300'000));
        QCOMPARE(shelf.list().size(), count);
        QCOMPARE(shelf.library
                     .read([](Database& database) { return database.value("SELECT count(*) FROM mistakes"); })
                     ->toInt(),
                 count);
        QVERIFY(shelf.reports.isEmpty());
    }

    void aKillInMidTransactionIsTakenBack()
    {
        const Shelved shelf;
        shelf.keep(analysed(poorMatch()));
        // What is on the disk at that moment is what a kill would leave.
        const Shelved left;
        QVERIFY(shelf.library.write([&](Database& database) {
            database.run("PRAGMA cache_size = 1");
            database.run("DELETE FROM matches");
            database.run("INSERT INTO inbox (path) VALUES (?)", {QString(1'000'000, u'x')});
            for (const char* suffix : {"", "-journal"})
                writeFile(left.library.path() + suffix, readFile(shelf.library.path() + suffix));
        }));
        QCOMPARE_GT(QFileInfo(left.library.path()).size(), 500'000);
        QCOMPARE(left.list().size(), 1U);
    }

    void aFullDiskLosesNothing()
    {
        const Shelved shelf;
        shelf.keep(analysed(poorMatch()));
        const Analysed other = unanalysed(randomMatch(1));
        for (const rlim_t room : {rlim_t{0}, static_cast<rlim_t>(QFileInfo(shelf.library.path()).size())}) {
            const FullDisk full(room);
            QVERIFY(!shelf.library.write([&](Database& database) { return keep(database, other, today); }));
        }
        QCOMPARE(shelf.list().size(), 1U);
        QVERIFY(shelf.keep(other));
        QVERIFY(shelf.reports.isEmpty());
    }

    void twoCopiesLoseNothing()
    {
        const Shelved shelf;
        const QString folder = shelf.writeMatches("a", 6);
        std::array<QProcess, 2> copies;
        for (QProcess& copy : copies)
            shelf.startAdding(copy, folder);
        int added = 0;
        for (QProcess& copy : copies) {
            QVERIFY(copy.waitForFinished(300'000));
            const QJsonObject json = Run{0, copy.readAllStandardOutput(), {}}.json();
            QCOMPARE(json["added"].toInt() + json["duplicates"].toInt(), 6);
            added += json["added"].toInt();
        }
        QCOMPARE(added, 6);
        QCOMPARE(shelf.list().size(), 6U);
    }

    void aFileThatCannotBeUsedIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray sample = readFile(dataPath("stored/library-v1.sqlite"));
        QTest::newRow("no database") << QByteArray("Dear diary\n").repeated(99) << "not a database";
        QTest::newRow("cut short") << sample.first(sample.size() / 2) << "malformed";
        QTest::newRow("overwritten") << sample.first(8192) + QByteArray(sample.size() - 8192, 'x')
                                     << "malformed";
        QTest::newRow("newer") << QByteArray(sample).replace(63, 1, "\x09") << "from a newer Parlour";
        QTest::newRow("another program's") << QByteArray(sample).replace(68, 1, "Q") << "not Parlour";
    }

    void aFileThatCannotBeUsedIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Shelved shelf;
        writeFile(shelf.library.path(), bytes);
        QVERIFY(shelf.list().empty());
        QCOMPARE(shelf.reports.size(), 1);
        VERIFY_CONTAINS(shelf.reports.first(), cause);
        const QStringList kept = QDir(shelf.folder.path()).entryList({"*.kept-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readFile(shelf.folder.filePath(kept.first())), bytes);
    }

    void theStoredSampleOpensInTheCommandLine()
    {
        const Shelved shelf;
        writeFile(shelf.library.path(), readFile(dataPath("stored/library-v1.sqlite")));
        qputenv("PARLOUR_STATE_DIR", shelf.folder.path().toLocal8Bit());
        const QJsonObject match =
            cli({"backgammon", "library", "list", "--json"}).json()["matches"].toArray().first().toObject();
        QCOMPARE(match["players"].toArray(), QJsonArray({"North", "South"}));
        QCOMPARE(match["date"].toString(), "2026-03-02");
        QCOMPARE(cli({"backgammon", "library", "stats", "--json"}).json()["decisions"].toInt(), 2);
        QCOMPARE(
            cli({"backgammon", "library", "stats", "--json", "--name", "Nobody"}).json()["matches"].toInt(-1),
            0);
        const Run batch =
            cli({"backgammon", "library", "add", "--batch", "-"}, R"({"path": ["missing.mat", "gone.xg"]})");
        QCOMPARE(batch.json(), QJsonObject({{"added", 0}, {"duplicates", 0}, {"failed", 2}}));
        QCOMPARE(shelf.agenda(today.addDays(9)).next.value().roll, Roll(Die(4), Die(2)));
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "LibraryTest.moc"
