#include "model/rps/formats/BugFinder.h"

#include "model/rps/formats/KnownMistakes.h"
#include "model/rps/formats/RoundWording.h"
#include "model/rps/formats/TableWording.h"
#include "tests/support/Checks.h"

#include <random>

using namespace parlour;
using namespace parlour::rps;
using namespace parlour::test;

namespace {

/// Which of its lines a program scores. It works on the text, and shares nothing with the code under test.
using Reader = std::function<QStringList(QStringList)>;

QStringList everySecond(const QStringList& lines, int first)
{
    QStringList kept;
    for (int index = first; index < lines.size(); index += 2)
        kept << lines[index];
    return kept;
}

Reader readerWith(Slip slip)
{
    switch (slip) {
    case Slip::SkipsFirstLine: return [](const QStringList& lines) { return lines.mid(1); };
    case Slip::SkipsLastLine: return [](const QStringList& lines) { return lines.first(lines.size() - 1); };
    case Slip::FirstLineTwice: return [](const QStringList& lines) { return lines + lines.first(1); };
    case Slip::LastLineTwice: return [](const QStringList& lines) { return lines + lines.last(1); };
    case Slip::OddLinesOnly: return [](const QStringList& lines) { return everySecond(lines, 0); };
    case Slip::EvenLinesOnly: return [](const QStringList& lines) { return everySecond(lines, 1); };
    case Slip::AddsTheExample:
        return [](const QStringList& lines) { return lines + QStringList{"A Y", "B X", "C Z"}; };
    case Slip::SkipsBothEnds: return [](const QStringList& lines) { return lines.mid(1, lines.size() - 2); };
    case Slip::FirstLineOnly: return [](const QStringList& lines) { return lines.first(1); };
    case Slip::LastLineOnly: return [](const QStringList& lines) { return lines.last(1); };
    case Slip::EachKindOnce:
        return [](QStringList lines) {
            lines.removeDuplicates();
            return lines;
        };
    default: return [](const QStringList& lines) { return lines; };
    }
}

struct Program {
    ScoreTable table;
    Reader reader = readerWith(Slip::None);

    qint64 run(const QString& guide) const
    {
        qint64 total = 0;
        for (const QString& line : reader(guide.split(u'\n', Qt::SkipEmptyParts)))
            total += table.scores[3 * (line[0].unicode() - u'A') + line[2].unicode() - u'X'];
        return total;
    }

    ProbeTotals runProbes() const
    {
        static const std::array probes{BugFinder::probeText(Shape::Rock), BugFinder::probeText(Shape::Paper),
                                       BugFinder::probeText(Shape::Scissors)};
        return {{run(probes[0]), run(probes[1]), run(probes[2])}};
    }
};

ScoreTable anyTable(std::mt19937& random)
{
    ScoreTable table;
    std::ranges::generate(table.scores, [&random] { return static_cast<int>(random() % 99) - 49; });
    return table;
}

QString anyGuide(std::mt19937& random, int rounds)
{
    QString text;
    for (int round = 0; round < rounds; ++round)
        text += RoundWording::line(allRounds[random() % 9]) + u'\n';
    return text;
}

Guide guideOf(const QString& text)
{
    return Guide::read(Source::memory({}, text.toUtf8())).value().value;
}

} // namespace

class BugFinderTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheScoresOffTheTotals()
    {
        const BugReport report = BugFinder::find(
            guideOf("A Y\nB X\nC Z"), 15, BugFinder::readTotals(u"40803,10509,-19794").value(), Part::One);
        QVERIFY(report.isProved && report.theory->table == ScoreTable({4, 8, 3, 1, 5, 9, -2, 2, 6}));
        VERIFY_CONTAINS(report.summary.toString(), "A remainder goes negative");
        VERIFY_CONTAINS(report.summary.toString(), "With these scores your guide gives 15, your total.");
        VERIFY_CONTAINS(errorText(BugFinder::readTotals(u"40,803,10,509,70,206")),
                        "without marks between the thousands");
    }

    void recoversAnyTable_data()
    {
        QTest::addColumn<Slip>("slip");
        for (const Slip slip :
             {Slip::None, Slip::SkipsFirstLine, Slip::SkipsLastLine, Slip::FirstLineTwice,
              Slip::LastLineTwice, Slip::OddLinesOnly, Slip::SkipsBothEnds, Slip::AddsTheExample})
            QTest::addRow("slip %d", static_cast<int>(slip)) << slip;
    }

    void recoversAnyTable()
    {
        QFETCH(Slip, slip);
        std::mt19937 random(static_cast<unsigned>(slip));
        for (int trial = 0; trial < 25; ++trial) {
            const Program program{anyTable(random), readerWith(slip)};
            const QString guide = anyGuide(random, 2500);
            // Every other time, only the user's file brings the slip out.
            const ProbeTotals probes = (trial % 2 == 0 ? program : Program{program.table}).runProbes();
            const BugReport report = BugFinder::find(guideOf(guide), program.run(guide), probes, {});
            QVERIFY(report.isProved);
            QCOMPARE(report.theory->table, program.table);
            QVERIFY(report.theory->inGuide == slip || report.summary.detail.contains("would fit as well") ||
                    Program{program.table}.run(guide) == program.run(guide));
        }
    }

    void recoversAKnownTableThatNeverSeesTheZRounds()
    {
        std::mt19937 random(1);
        const QString guide = anyGuide(random, 2500);
        for (const Mistake& mistake : KnownMistakes::all()) {
            const Program program{*mistake.table, readerWith(Slip::EvenLinesOnly)};
            const BugReport report =
                BugFinder::find(guideOf(guide), program.run(guide), program.runProbes(), mistake.part);
            QVERIFY(report.isProved && report.theory->inGuide == Slip::EvenLinesOnly);
            QCOMPARE(report.theory->table, program.table);
        }
    }

    void namesASlipThatLeavesFewRoundsToGoBy()
    {
        std::mt19937 random(4);
        const QString guide = anyGuide(random, 2500);
        for (const Slip slip : {Slip::FirstLineOnly, Slip::LastLineOnly, Slip::EachKindOnce}) {
            const Program program{ScoreTable::of(Part::One), readerWith(slip)};
            const BugReport report =
                BugFinder::find(guideOf(guide), program.run(guide), program.runProbes(), {});
            QVERIFY(report.isProved && report.theory->inGuide == slip &&
                    report.theory->table == program.table);
        }
        const qint64 right = Program{ScoreTable::of(Part::One)}.run(guide);
        VERIFY_CONTAINS(
            BugFinder::find(guideOf(guide), right + 6, {{40809, 10515, 70212}}, {}).summary.headline,
            "It adds 6 to the total of any guide.");
    }

    void bendsNoScoresToFitAGuideThatDoesNotTryThem()
    {
        const BugReport report = BugFinder::find(guideOf("A Y\nB X\nC Z"), 9, {{40803, 10509, 60207}}, {});
        QCOMPARE(report.theory->table, ScoreTable({4, 8, 3, 1, 5, 9, 6, 2, 7}));
    }

    void findsATotalThatIsCarriedOver()
    {
        std::mt19937 random(2);
        const QString guide = anyGuide(random, 2500);
        const Program program{anyTable(random)};
        const qint64 partOne = Program{ScoreTable::of(Part::One)}.run(guide);
        ProbeTotals probes = program.runProbes();
        VERIFY_CONTAINS(
            BugFinder::find(guideOf(guide), partOne + program.run(guide), probes, {}).summary.headline,
            "does not reset the total after part one");

        std::partial_sum(probes.values.begin(), probes.values.end(), probes.values.begin());
        const BugReport report = BugFinder::find(guideOf(guide), program.run(guide), probes, {});
        QVERIFY(report.isProved && report.theory->table == program.table);
        VERIFY_CONTAINS(report.summary.detail, "from one guide to the next");
        QCOMPARE(TableWording::pattern({7, 12, 11, 2, 10, 17, 9, 8, 13}, Part::Two),
                 "It does not reset the total after part one. Apart from that, B Z scores 8, not 9.");
    }

    void neverClaimsAProofThatIsFalse()
    {
        std::mt19937 random(3);
        const std::array<Reader, 5> readers{[](const QStringList& lines) { return lines.mid(2); },
                                            [](const QStringList& lines) { return lines.mid(0, 1000); },
                                            [](const QStringList& lines) { return lines + lines.first(3); },
                                            readerWith(Slip::EvenLinesOnly), readerWith(Slip::SkipsLastLine)};
        int unproved = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Program program{anyTable(random), readers[trial % readers.size()]};
            const QString guide = anyGuide(random, trial % 2 == 0 ? 2500 : 3 + trial % 7);
            const qint64 answer = program.run(guide);
            const BugReport report = BugFinder::find(guideOf(guide), answer, program.runProbes(), {});
            QCOMPARE(report.summary.detail.contains("your total."), report.isProved);
            if (!report.isProved) {
                ++unproved;
                continue;
            }
            // What it names does give the total, when it is run.
            const Slip slip = report.theory->inGuide;
            const qint64 start =
                report.theory->offset +
                (slip == Slip::AddsPartOne ? Program{ScoreTable::of(Part::One)}.run(guide) : 0);
            QCOMPARE(start + Program(report.theory->table, readerWith(slip)).run(guide), answer);
        }
        QCOMPARE_GT(unproved, 100);
    }

    void saysWhatItDoesNotKnow()
    {
        const Guide guide = guideOf(QString("A Y\nB X\nC Z\n").repeated(100));
        const ProbeTotals right = Program{ScoreTable::of(Part::One)}.runProbes();
        VERIFY_CONTAINS(BugFinder::find(guide, 1234, right, {}).summary.toString(),
                        "Its scores are right, but the cause is not known. The scores that the three totals "
                        "spell out give 1500 on your guide, not 1234.");
        VERIFY_CONTAINS(BugFinder::find(guide, 1234, {{1234, 1234, 1234}}, {}).summary.headline,
                        "whatever guide it is given");
        QVERIFY(!BugFinder::find(guide, 1234, {{999'999'999'999'999'999, 1, 1}}, {}).theory);
    }

    void saysWhatWrongScoresHaveInCommon_data()
    {
        QTest::addColumn<QList<int>>("scores");
        const auto row = [](const char* pattern, const QList<int>& scores) {
            QTest::newRow(pattern) << scores;
        };
        row("It scores B Y as 7 instead of 5.", {4, 8, 3, 1, 7, 9, 7, 2, 6});
        row("It swaps the scores of C X and C Z.", {4, 8, 3, 1, 5, 9, 6, 2, 7});
        row("Every score is 2 too high.", {6, 10, 5, 3, 7, 11, 9, 4, 8});
        row("Every score is twice what it should be.", {8, 16, 6, 2, 10, 18, 14, 4, 12});
        row("Only the points for your shape are wrong: rock, paper and scissors get 3, 2 and 1 instead of 1, "
            "2 and 3.",
            {6, 8, 1, 3, 5, 7, 9, 2, 4});
        row("Only the points for the outcome are wrong: a loss, a draw and a win get 0, 3 and 5 instead of "
            "0, 3 and 6.",
            {4, 7, 3, 1, 5, 8, 6, 2, 6});
        row("It goes wrong only on lines that begin with B.", {4, 8, 3, 0, 0, 0, 7, 2, 6});
        row("It goes wrong only in draws.", {0, 8, 3, 1, 0, 9, 7, 2, 0});
        row("It goes wrong only when you play paper.", {4, 0, 3, 1, 0, 9, 7, 0, 6});
        row("", {0, 8, 3, 1, 5, 0, 7, 2, 6});
    }

    void saysWhatWrongScoresHaveInCommon()
    {
        QFETCH(QList<int>, scores);
        ScoreTable table;
        std::ranges::copy(scores, table.scores.begin());
        QCOMPARE(TableWording::pattern(table, Part::One), QString(QTest::currentDataTag()));
    }
};

QTEST_GUILESS_MAIN(BugFinderTest)
#include "BugFinderTest.moc"
