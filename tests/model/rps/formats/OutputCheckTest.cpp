#include "model/rps/formats/OutputCheck.h"

#include "model/rps/formats/RoundWording.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::rps;
using namespace parlour::test;

namespace {

Guide fullGuide()
{
    return Guide::read(Source::file(PARLOUR_SOURCE_DIR "/resources/examples/rps/full-size.txt"))
        .value()
        .value;
}

/// `format` once for each round, with its number (N), line (L), score (S), outcome (O) and the total (T, or G
/// with thousands marked), each in braces.
QString printed(const std::vector<Round>& rounds, const ScoreTable& table, const QString& format)
{
    QString text;
    int total = 0;
    int number = 0;
    for (const Round round : rounds) {
        text += QString(format)
                    .replace("{N}", QString::number(++number))
                    .replace("{L}", RoundWording::line(round))
                    .replace("{O}", RoundWording::name(round.outcome(Part::One)))
                    .replace("{S}", QString::number(table[round]))
                    .replace("{T}", QString::number(total + table[round]))
                    .replace("{G}", QLocale(QLocale::English).toString(total + table[round]));
        total += table[round];
    }
    return text;
}

Result<OutputReport> compared(const QString& output, const Guide& guide, const OutputChoices& choices = {})
{
    return OutputCheck::compare(Source::memory("output", output.toUtf8()), guide, choices);
}

} // namespace

class OutputCheckTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void findsTheScoresAmongAnyWords_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("foot");
        const auto row = [](const char* name, const char* format, const char* head = "",
                            const char* foot = "") { QTest::newRow(name) << head << format << foot; };
        row("scores", "{S}\n");
        row("totals", "{T}\r\n");
        row("totals from 0", "{T}\n", "0\n");
        row("marked thousands", "so far {G}\n");
        row("a sentence", "Round {N}: {L} is {O}, worth {S} points.\n", "Day 2, part 1\n", "Answer: 12345\n");
        row("a title and a total like the rest", "{S}\n", "2022\n", "{total}\n");
        row("columns", "{N},{L},{S},{T}\n", "round,line,score,total\n");
        row("a list", "{S}, ", "[", "]");
        row("two lines a round", "line {N}\nscore={S}\n");
        row("names with digits", "p1={S} x2\n");
        row("fractions", "{S}.0\n");
        row("a log", "2022-12-02 06:01:07,123 INFO \x1b[32m{S}\x1b[0m\n");
        row("an arrow", "{L}->{S}\n");
    }

    void findsTheScoresAmongAnyWords()
    {
        QFETCH(QString, head);
        QFETCH(QString, format);
        QFETCH(QString, foot);
        const Guide guide = fullGuide();
        const ScoreTable table{4, 8, 3, 1, 5, 9, -2, 2, 6};
        foot.replace("{total}", QString::number(table.total(guide.tally())));
        const auto report = compared(head + printed(guide.findings().opening, table, format) + foot, guide);
        VERIFY_READ(report);
        QCOMPARE(report->summary.headline, "Part one first differs in round 2: C X scores -2, not 7.");
        VERIFY_CONTAINS(report->summary.detail,
                        "Rounds that differ: 285 of 2,500. A remainder goes negative");
        QVERIFY2(!report->summary.detail.contains("Your output"), qPrintable(report->summary.detail));
        QCOMPARE(report->kinds, QStringList{"C X always scores -2, not 7 (rounds: 285)"});
    }

    void findsScoresThatAreAllWrong()
    {
        const Guide guide = fullGuide();
        const ScoreTable table{2, 3, 7, 0, 4, 8, 1, 5, 6};
        const auto report =
            compared(printed(guide.findings().opening, table, "{N} {T}\n"), guide, {.part = Part::Two});
        QVERIFY(report->comparison.table() == table &&
                report->comparison.meaning() == Meaning::RunningTotals);
        QCOMPARE(OutputCheck::cell(report->comparison, 1), "6 (adds 1, not 2)");
    }

    void tellsALostStepFromWrongScores_data()
    {
        QTest::addColumn<QList<int>>("places");
        const auto row = [](const char* told, const QList<int>& places) { QTest::newRow(told) << places; };
        row("has skipped a round", {0, 1, 3, 4, 5, 6, 7, 8, 9, 10});
        row("has counted one twice", {0, 1, 1, 2, 3, 4, 5, 6, 7, 8});
        row("rounds 2, 4, 6", {1, 3, 5, 7, 9, 11, 13, 15, 17, 19});
        row("ends after round 4, and the guide has 2,500", {0, 1, 2, 3});
    }

    void tellsALostStepFromWrongScores()
    {
        QFETCH(QList<int>, places);
        const Guide guide = fullGuide();
        std::vector<Round> read;
        for (const int place : places)
            read.push_back(guide.findings().opening[place]);
        const auto report = compared(printed(read, ScoreTable::of(Part::Two), "{N}: {S}\n"), guide);
        VERIFY_CONTAINS(report->summary.detail, QTest::currentDataTag());
        QVERIFY(report->kinds.isEmpty() && report->comparison.part() == Part::Two);
    }

    void isNotFooled_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("told");
        const std::vector<Round> rounds = fullGuide().findings().opening;
        const ScoreTable one = ScoreTable::of(Part::One);
        const QString scores = printed(rounds, one, "{S}\n");
        const QStringList totals = printed(rounds, {4, 8, 3, 1, 5, 9, 7, 2, 0}, "{T} ").split(u' ');
        QString beside;
        QString halves;
        for (std::size_t index = 0; index < rounds.size(); ++index) {
            beside += QString("score=%1 total=%2\n")
                          .arg(one[rounds[index]])
                          .arg(totals[static_cast<qsizetype>(index)]);
            halves += QString("%1 %2\n")
                          .arg(points(rounds[index].mine(Part::One)))
                          .arg(points(rounds[index].outcome(Part::One)));
        }
        QTest::newRow("a wrong total beside right scores") << beside << "C Z scores 0, not 6";
        QTest::newRow("a total that is never added to")
            << printed(rounds, one, "score={S} total={S}\n") << "Every score is right, but not the total.";
        QTest::newRow("a wrong closing total")
            << scores + "Total: 12735" << "They add up to 12734, and your program says 12735.";
        QTest::newRow("a right one, and a time")
            << scores + "Total: 12734\nTook 3 ms" << "every round is right";
        QTest::newRow("shape and outcome apart") << halves << "every round is right";
        QTest::newRow("one part after the other")
            << scores + printed(rounds, {3, 4, 8, 1, 5, 8, 2, 6, 7}, "{S}\n")
            << "Part two first differs in round 4: B Z scores 8, not 9.";
        QTest::newRow("a total that was not reset")
            << "12740 12742 12744 12753 12757 12761"
            << "Part two: the total starts from 12734, not from 0. That is the total for part one.";
        QTest::newRow("only the end") << scores.right(400) << "out of step with the guide";
    }

    void isNotFooled()
    {
        QFETCH(QString, output);
        QFETCH(QString, told);
        VERIFY_CONTAINS(compared(output, fullGuide()).value().summary.toString(), told);
    }

    void canBeToldHowToTakeTheNumbers()
    {
        const Guide guide = Guide::read(Source::memory({}, "A Y\nB X\nC Z")).value().value;
        const QString output = "one 8 two 4\none 1 two 1\none 6 two 9\n";
        QCOMPARE(compared(output, guide, {.part = Part::One})->summary.headline,
                 "Part one: every round is right.");
        QCOMPARE(compared(output, guide)->summary.headline,
                 "Part two first differs in round 3: C Z scores 9, not 7.");
        QCOMPARE(compared(output, guide, {.series = "The numbers after “two”"})->comparison.printed(0), 4);
        QCOMPARE(compared("8 1 6", guide, {.meaning = Meaning::RunningTotals})->comparison.score(1), -7);
        VERIFY_CONTAINS(compared("8 1 6 5", guide)->summary.detail, "The next is 5.");
        VERIFY_CONTAINS(errorText(compared("Round 1\nRound 2\nRound 3", guide)), "no scores or totals");
    }
};

QTEST_GUILESS_MAIN(OutputCheckTest)
#include "OutputCheckTest.moc"
