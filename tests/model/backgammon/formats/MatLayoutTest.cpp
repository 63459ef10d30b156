#include "model/backgammon/formats/MatComment.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/wording/ProblemWording.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomMatches.h"

#include <QDir>
#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

using Change = std::function<QString(QString)>;

Change eachLine(const QString& pattern, const QString& replacement)
{
    return [=](QString text) {
        return text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
    };
}

QString withLineNumbers(const QString& text)
{
    QStringList lines;
    for (const QString& line : text.split(u'\n'))
        lines << QString("%1\t%2").arg(lines.size() + 1, 6).arg(line);
    return lines.join(u'\n');
}

bool isAboutColumns(const Problem& problem)
{
    return std::holds_alternative<fault::ColumnsLost>(problem.fault);
}

const QString squeezedStart = "5 point match\nGame 1\nA : 0 B : 3\n1) 31: 8/5 6/5 42: 8/4 6/4\n";

} // namespace

/// What mail, forums and editors do to a `.mat` text never changes who played or who won.
class MatLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameOrSaysThatTheColumnsAreLost_data()
    {
        QTest::addColumn<Change>("change");
        QTest::addColumn<bool>("keepsColumns");
        const auto row = [](const char* name, const Change& change, bool keepsColumns) {
            QTest::newRow(name) << change << keepsColumns;
        };
        row("indented", eachLine("^", QString(24, u' ')), true);
        row("indented by tabs", eachLine("^", "\t\t"), true);
        row("quoted", eachLine("^", "> > "), true);
        row("numbered", withLineNumbers, true);
        row("each line a string", eachLine("^([^;\n].*)$", "\"\\1\","), true);
        row("from a terminal", eachLine("^([^;\n].*)$", "\x1b[32m\\1\x1b[0m"), true);
        row("in a chat", eachLine("^", "[12:01] <left> "), true);
        row("bold headings", eachLine("(Game \\d+)$", "**\\1**"), true);
        row("after a few words", eachLine("^ (\\d+ point match)", "Here is my \\1"), true);
        row("double spaced", eachLine("$", "\n"), true);
        row("a tab for four blanks", eachLine("    ", "\t"), true);
        row("a tab for each blank", eachLine(" ", "\t"), true);
        row(
            "in a post",
            [](const QString& text) -> QString {
                return "Takes 2 minutes:\n```text\n" + text +
                       "```\nWins like that are rare.\n1) Was 13/9 right?";
            },
            true);
        row("trimmed", eachLine("^ +", ""), false);
        row("collapsed", eachLine(" +", " "), false);
        row("a tab for each run", eachLine("  +", "\t"), false);
        row("wrapped", eachLine("^( +\\d.{30,45}) +(\\S)", "\\1\n\\2"), false);
    }

    void readsTheSameOrSaysThatTheColumnsAreLost()
    {
        QFETCH(Change, change);
        QFETCH(bool, keepsColumns);
        int whole = 0;
        constexpr int matches = 20;
        for (unsigned seed = 1; seed <= matches; ++seed) {
            const Match match = randomMatch(seed);
            const Audit read = MatchFile::read(change(MatText::write(match))).value();
            QCOMPARE(read.illegalPlays, 0);
            QVERIFY2(std::ranges::all_of(read.problems, isAboutColumns), qPrintable(QString::number(seed)));
            QCOMPARE(isSameRecord(read.match, match), read.problems.empty());
            QVERIFY(isSameRecord(MatchFile::read(MatText::write(read.match))->match, read.match));
            whole += read.problems.empty() ? 1 : 0;
        }
        QCOMPARE_GE(whole, keepsColumns ? matches : matches / 2);
    }

    void theGameTellsWhoWon_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("right");
        QTest::newRow("a drop") << "2) Doubles => 2 Drops\nWins 1 point" << 1 << 0;
        QTest::newRow("the next score") << "Wins 1 point\nGame 2\nA : 0 B : 4" << 0 << 1;
        QTest::newRow("the match's end") << "Wins 2 points and the match" << 0 << 2;
    }

    void theGameTellsWhoWon()
    {
        QFETCH(QString, rest);
        const Audit read = MatchFile::read(QString(squeezedStart + rest)).value();
        QCOMPARE(read.problemCount, 0);
        QTEST(static_cast<int>(read.awarded[Side::White]), "left");
        QTEST(static_cast<int>(read.awarded[Side::Red]), "right");
    }

    void theAwardForADropIsJudgedOnlyInAColumn_data()
    {
        QTest::addColumn<int>("indent");
        QTest::addColumn<int>("problems");
        for (const int indent : {0, 1, 2, 3})
            QTest::addRow("%d blanks, under the numbers", indent) << indent << 0;
        QTest::newRow("in the column of the side that drops") << 6 << 1;
        QTest::newRow("in the doubler's column") << 34 << 0;
    }

    void theAwardForADropIsJudgedOnlyInAColumn()
    {
        QFETCH(int, indent);
        QFETCH(int, problems);
        const QString game = " 5 point match\n Game 1\n A : 0                           B : 0\n"
                             "  1) 31: 8/5 6/5                  Doubles => 2\n"
                             "  2)  Drops\n";
        const Audit read = MatchFile::read(QString(game + QString(indent, u' ') + "Wins 1 point")).value();
        QCOMPARE(read.problemCount, problems);
        QCOMPARE(read.awarded[Side::Red], problems == 0 ? 1 : 0);
    }

    void aWinThatCouldBeEithersGoesToNeither()
    {
        const Audit read = MatchFile::read(QString(squeezedStart + "Wins 1 point")).value();
        QVERIFY(read.awarded == PerSide<qint64>());
        QCOMPARE(ProblemWording(read.match.names).located(read.problems.at(0)),
                 "Game 1, line 5: The file's columns are lost, and the game does not tell whose “Wins 1 "
                 "point” is. Its points count for neither player.");
    }

    void whatAFileHoldsSurvivesSaving_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const QString& name : QDir(dataPath("faults")).entryList({"*.mat", "*.gam", "*.sgf"}))
            QTest::newRow(qPrintable(name)) << readFile(dataPath("faults/" + name));
        QTest::newRow("a set-up in a game")
            << QByteArray("Game 1\nA : 0   B : 0\n1) 31: 8/5 6/5     42: 8/4 6/4\n"
                          "; Left: Best.\n; Left: ```\n; Set Pos=-BB---E-C---aC---c-eb-bb--/-1\n; Set "
                          "Turn=Right\n; Note: Edited.\n");
    }

    void whatAFileHoldsSurvivesSaving()
    {
        QFETCH(QByteArray, bytes);
        const Audit read = MatchFile::read(Source::memory({}, bytes)).value();
        const Audit again = MatchFile::read(MatText::write(read.match)).value();
        QCOMPARE(again.problemCount, 0);
        QVERIFY(isSameRecord(again.match, read.match));
        QVERIFY(again.match.game == read.match.game);
    }

    void aCommentIsSavedSoThatNoProgramTakesItForAPlay()
    {
        const QString comment = "As in Game 4,   2) 55: 8/3(2) wins 50%. %3A %2520";
        const QString lines = MatComment::linesOf("Left", comment);
        QVERIFY(lines.count(u':') == 1 && !lines.contains(QRegularExpression("\\)|  |Game ")));
        const Audit read = MatchFile::read(QString("Game 1\nA : 0   B : 0\n1) 31: 8/5 6/5" + lines)).value();
        QCOMPARE(read.match.events[1].comment, comment);
        VERIFY_CONTAINS(MatText::write(read.match), lines);
    }

    void nobodyIsBlamedForAGameThatCannotBeFollowed_data()
    {
        QTest::addColumn<QString>("head");
        QTest::newRow("Hypergammon") << "; [Variation \"HyperGammon\"]\nGame 1\nA : 0   B : 0\n";
        QTest::newRow("The set-up cannot be read") << "Game 1\nA : 0   B : 0\n; Set Pos=-BB--\n";
    }

    void nobodyIsBlamedForAGameThatCannotBeFollowed()
    {
        QFETCH(QString, head);
        const Audit read = MatchFile::read(QString(head + "1) 21: 22/20 23/22      Wins 1 point")).value();
        VERIFY_CONTAINS(ProblemWording({}).cause(read.problems.at(0)), QTest::currentDataTag());
        for (const Audit& audit : {read, MatchFile::read(MatText::write(read.match)).value()}) {
            QCOMPARE(audit.problemCount, 1);
            QCOMPARE(audit.illegalPlays, 0);
            QCOMPARE(audit.awarded[Side::Red], 1);
        }
    }
};

QTEST_GUILESS_MAIN(MatLayoutTest)
#include "MatLayoutTest.moc"
