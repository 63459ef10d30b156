#include "model/rps/formats/AnswerCheck.h"

#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::rps;
using namespace parlour::test;

namespace {

Guide example(const QString& name)
{
    return Guide::read(Source::file(PARLOUR_SOURCE_DIR "/resources/examples/rps/" + name)).value().value;
}

QString sentences(const std::vector<Mistake>& mistakes)
{
    QStringList all;
    std::ranges::transform(mistakes, std::back_inserter(all), AnswerCheck::sentence);
    return all.join(u'\n');
}

} // namespace

class AnswerCheckTest : public QObject {
    Q_OBJECT

private slots:
    void theTellingGuideSinglesOutEachWrongTable_data()
    {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("scores");
        for (const QByteArray& line :
             readFile(dataPath("cases/rps-mistakes.tsv")).trimmed().split('\n').sliced(1)) {
            const QByteArrayList cells = line.split('\t');
            QTest::newRow(cells[0] + ' ' + cells[1]) << QString(cells[0]) << QString(cells[2]);
        }
    }

    void theTellingGuideSinglesOutEachWrongTable()
    {
        QFETCH(QString, part);
        QFETCH(QString, scores);
        ScoreTable table;
        std::ranges::transform(scores.split(u' '), table.scores.begin(),
                               [](const QString& score) { return score.toInt(); });
        const Guide guide = example("telling.txt");
        auto mistakes = AnswerCheck::diagnose(guide, table.total(guide.tally())).mistakes;
        std::erase_if(mistakes, [&](const Mistake& mistake) {
            return !mistake.table || (mistake.part == Part::One) != (part == "1");
        });
        QCOMPARE(mistakes.size(), 1U);
        QVERIFY(mistakes.front().table == table);
    }

    void noSwapAndNoSingleWrongScorePassesTheTellingGuide()
    {
        const Guide guide = example("telling.txt");
        const auto passes = [&guide](const ScoreTable& table) {
            return AnswerCheck::diagnose(guide, table.total(guide.tally())).matches.has_value();
        };
        for (const Part part : bothParts) {
            for (int kind = 0; kind < Round::kinds; ++kind) {
                for (int other = 0; other < Round::kinds; ++other) {
                    ScoreTable swapped = ScoreTable::of(part);
                    std::swap(swapped.scores[kind], swapped.scores[other]);
                    QCOMPARE(passes(swapped), other == kind);
                }
                for (int score = -49; score <= 49; ++score) {
                    ScoreTable mistyped = ScoreTable::of(part);
                    mistyped.scores[kind] = score;
                    QCOMPARE(passes(mistyped), mistyped == ScoreTable::of(part));
                }
            }
        }
    }

    void speaksOnlyOfThePartThatIsAskedAbout()
    {
        const Guide guide = example("full-size.txt");
        for (const qint64 answer : {qint64{0}, qint64{1}, qint64{guide.tally().total(Part::Two)},
                                    qint64{guide.tally().count()} * 2}) {
            const Diagnosis diagnosis = AnswerCheck::diagnose(guide, answer, Part::One);
            QVERIFY(!diagnosis.matches && !diagnosis.summary.detail.contains("part two"));
            QVERIFY(!(sentences(diagnosis.mistakes) + sentences(diagnosis.guesses)).contains("Part two"));
        }
    }

    void namesAMistakeInReading_data()
    {
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("sentence");
        // The guide totals 409 and 458. Its first line scores 8 and 4, and its last 1 in both parts.
        QTest::newRow("first dropped") << 401 << "Part one: It skips the first line, A Y";
        QTest::newRow("first twice") << 462 << "Part two: It counts the first line, A Y, twice";
        QTest::newRow("last dropped") << 457 << "Part two: It skips the last line, B X";
        QTest::newRow("last twice") << 410 << "Part one: It counts the last line, B X, twice";
        QTest::newRow("not reset") << 867 << "Part two: It does not reset the total after part one.";
        QTest::newRow("odd lines") << 207
                                   << "Part one: It skips every second line, and scores only lines 1, 3, 5";
        QTest::newRow("even lines") << 202
                                    << "Part one: It skips every second line, and scores only lines 2, 4, 6";
        QTest::newRow("nothing") << 0 << "It scores no line at all.";
        QTest::newRow("the example") << 12 << "Part two: It is still reading the puzzle's example";
    }

    void namesAMistakeInReading()
    {
        QFETCH(int, answer);
        QFETCH(QString, sentence);
        const Guide guide = Guide::read(Source::memory({}, "A Y\n" + QByteArray("C Y\n").repeated(50) +
                                                               QByteArray("A X\n").repeated(3) +
                                                               QByteArray("A Y\n").repeated(36) + "B X\n"))
                                ->value;
        QCOMPARE(guide.tally().total(Part::One), 409);
        VERIFY_CONTAINS(sentences(AnswerCheck::diagnose(guide, answer).mistakes), sentence);
    }

    void keepsGuessesApartAndSaysWhenNothingFits()
    {
        const Guide guide = example("full-size.txt");
        const qint64 right = guide.tally().total(Part::One);
        const Diagnosis slip =
            AnswerCheck::diagnose(guide, right + 2 * guide.tally().count(Round(Shape::Paper, Advice::Y)));
        QVERIFY(slip.mistakes.empty());
        VERIFY_CONTAINS(sentences(slip.guesses), "Part one: It may score B Y as 7 instead of 5.");

        const Diagnosis none = AnswerCheck::diagnose(guide, right - 11);
        QVERIFY(!none.matches && none.mistakes.empty() && none.guesses.empty());
        VERIFY_CONTAINS(none.summary.toString(), "It is 11 too low for part one");
        QVERIFY(AnswerCheck::diagnose(guide, right).matches == Part::One);
    }

    void readsAnAnswer()
    {
        QCOMPARE(AnswerCheck::readAnswer(u" 12,566 ").value(), 12566);
        QCOMPARE(AnswerCheck::readAnswer(u"-5000000000").value(), -5'000'000'000);
        QCOMPARE(AnswerCheck::readAnswer(u"Part 2: 8719").value(), 8719);
        QCOMPARE(AnswerCheck::readAnswer(u"`8719`").value(), 8719);
        QVERIFY(!AnswerCheck::readAnswer(u"Part 1: 15 Part 2: 12"));
        VERIFY_CONTAINS(errorText(AnswerCheck::readAnswer(u"12.5")), "column 3");
    }
};

QTEST_GUILESS_MAIN(AnswerCheckTest)
#include "AnswerCheckTest.moc"
