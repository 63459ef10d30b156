#include "model/rps/formats/Guide.h"

#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::rps;
using namespace parlour::test;

namespace {

Result<Noted<Guide>> readGuide(const QByteArray& bytes)
{
    return Guide::read(Source::memory("guide", bytes));
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void scoresEachKindOfRound()
    {
        PerPart<QList<int>> scores;
        for (const Round round : allRounds) {
            for (const Part part : bothParts)
                scores[part] << round.score(part);
        }
        QCOMPARE(scores[Part::One], QList({4, 8, 3, 1, 5, 9, 7, 2, 6}));
        QCOMPARE(scores[Part::Two], QList({3, 4, 8, 1, 5, 9, 2, 6, 7}));
    }

    void readsTheExample_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("notes");
        const auto row = [](const char* name, const QByteArray& bytes, int notes = 0) {
            QTest::newRow(name) << bytes << notes;
        };
        row("plain", "A Y\nB X\nC Z\n");
        row("no last line end", "A Y\nB X\nC Z");
        row("Notepad", "\xef\xbb\xbf"
                       "A Y\r\nB X\r\n\r\nC Z\r\n");
        row("PowerShell", "\xff\xfe" + utf16("A Y\r\nB X\r\nC Z\r\n"));
        row("separators", " a\ty \nB,X\rcz");
        row("quotes", "\"A\";\"Y\"\n'B X',\n“C Z”");
        row("a list", R"(["A Y", "B X", "C Z"])");
        row("pairs", "[\n[\"A\", \"Y\"],\n('B','X'), ('C','Z')\n]");
        row("JavaScript", "const input = `A Y\nB X\nC Z`;");
        row("Python", "data = \"\"\"\nA Y\nB X\nC Z\n\"\"\"");
        row("a string", R"(input = "A Y\nB X\nC Z\n")");
        row("C", "char* input = \"A Y\\n\" \\\n\"B X\\n\" \\\n\"C Z\";");
        row("quoted", "> A Y\n> B X\n>\n>> C Z\n");
        row("numbered", "    9\tA Y\n   10\t\n   11\tB X\n12. C Z");
        row("a column of numbers", "0,A,Y\n1,B,X\n2,C,Z");
        row("in a post",
            "Why does the round A Y score 8?\n```\nA Y\nB X\nC Z\n```\nI thought that B X was a win.\n-- Me",
            2);
        row("after a colon", "Here is my guide: A Y\nB X\nC Z");
        row("in a quotation", "She wrote \"A Y\nB X\nC Z\" in her post.");
        row("in a forum's tags", "[code]A Y\nB X\nC Z[/code]");
        row("a header", "Day 2\nopponent,me\nA,Y\nB,X\nC,Z", 1);
    }

    void readsTheExample()
    {
        QFETCH(QByteArray, bytes);
        const auto guide = readGuide(bytes);
        VERIFY_READ(guide);
        QCOMPARE(guide->value.tally().total(Part::One), 15);
        QCOMPARE(guide->value.tally().total(Part::Two), 12);
        QCOMPARE(guide->value.findings().problemCount, 0);
        QTEST(static_cast<int>(guide->notes.size()), "notes");
    }

    void listsAProblem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problem");
        QTest::newRow("a sentence runs into the first round")
            << "My own guide is A Y\nB X" << "line 1, column 1: Found “My”, but expected A, B or C.";
        QTest::newRow("a wrong letter")
            << "A Y\n\nB W" << "line 3, column 3: Found “W”, but expected X, Y or Z.";
        QTest::newRow("above the first round")
            << "D X\nA Y" << "line 1, column 1: Found “D”, but expected A, B or C.";
        QTest::newRow("a round among words")
            << "first: B X\nA Y" << "line 1, column 1: Found “first”, but expected A, B or C.";
        QTest::newRow("a word for a letter")
            << "Rock Y\nA Y" << "line 1, column 1: Found “Rock”, but expected A, B or C.";
        QTest::newRow("half") << "A\nA Y" << "line 1, column 2: Found nothing more, but expected X, Y or Z.";
        QTest::newRow("two") << "A Y\nB X C Z"
                             << "line 2, column 5: Found “C”, but expected the end of the round.";
        QTest::newRow("a slip in line 1")
            << "A YY\nA Y" << "line 1, column 4: Found “Y”, but expected the end of the round.";
        QTest::newRow("cut short") << "A Y\nB\nthe end"
                                   << "line 2, column 2: Found nothing more, but expected X, Y or Z.";
        QTest::newRow("counts, not line numbers")
            << "7 A Y\n3 B X" << "line 2, column 1: Found “3”, but expected A, B or C.";
        QTest::newRow("a number on one line")
            << "A Y\n2 B X" << "line 2, column 1: Found “2”, but expected A, B or C.";
        QTest::newRow("in a list") << R"(["B Q", "A Y"])"
                                   << "line 1, column 5: Found “Q”, but expected X, Y or Z.";
    }

    void listsAProblem()
    {
        QFETCH(QString, text);
        const Guide guide = readGuide(text.toUtf8()).value().value;
        QCOMPARE(guide.tally().count(), 1);
        QCOMPARE(guide.findings().problemCount, 1);
        QTEST(guide.findings().problems.front().error.toString(), "problem");
    }

    void wordsAmongTheRoundsAreAProblem()
    {
        QCOMPARE(readGuide("A Y\nand so on\nB X\nthe end")->value.findings().problemCount, 1);
    }

    void refusesByName()
    {
        VERIFY_CONTAINS(errorText(readGuide("")), "empty");
        VERIFY_CONTAINS(
            errorText(readGuide("Puzzle inputs differ by user.  Please log in to get your puzzle input.\n")),
            "log in");
        VERIFY_CONTAINS(errorText(readGuide("1000\n2000\n")), "It holds no strategy guide");
        VERIFY_CONTAINS(errorText(readGuide("A Y\n" + QByteArray(4097, 'a'))),
                        "line 2, column 1: The line is longer than the limit of 4 KiB");
    }

    void keepsTheFirstProblemsAndCountsTheRest()
    {
        const Findings findings = readGuide("A Y\n" + QByteArray("oops\n").repeated(5000))->value.findings();
        QCOMPARE(findings.problemCount, 5000);
        QCOMPARE(findings.problems.size(), 1000U);
    }

    void wordsBetweenTwoGuidesAreCalledWords()
    {
        const Guide guide = readGuide("A Y\nAnd my own input is:\nB X").value().value;
        VERIFY_CONTAINS(guide.findings().problems.front().error.toString(), "line 2, column 1: These words");
    }

    void readsAnyBlockAgain_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("lines") << QByteArray("A Y\r\nB X\nc z\n").repeated(50'000);
        QTest::newRow("a long list") << "[" + QByteArray(R"("A Y", "B,X", "C Z", )").repeated(50'000) + "]";
        QByteArray numbered;
        for (int line = 0; line < 150'000; ++line)
            numbered += QByteArray::number(line + 1) + QByteArrayList{" A Y\n", " B X\n", " C Z\n"}[line % 3];
        QTest::newRow("numbered") << numbered;
        QTest::newRow("UTF-16") << "\xff\xfe" + utf16(QString("A Y\r\nB X\r\nC Z\r\n").repeated(50'000));
    }

    void readsAnyBlockAgain()
    {
        QFETCH(QByteArray, bytes);
        const Guide guide = readGuide(bytes).value().value;
        QCOMPARE(guide.tally().count(), 150'000);
        QCOMPARE(guide.findings().problemCount, 0);
        for (const qint64 index : {2, 74'999, 149'999}) {
            const qsizetype block = guide.blockOf(index, allKinds);
            const Entry entry =
                guide.entries(block, allKinds).value()[index - guide.bookmarks()[block].tally.count()];
            QCOMPARE(entry.number, index + 1);
            QCOMPARE(entry.totals[Part::One], (index + 1) * 5);
        }
    }
};

QTEST_GUILESS_MAIN(GuideTest)
#include "GuideTest.moc"
