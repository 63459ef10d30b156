#include "model/race/formats/RaceFile.h"

#include "model/race/formats/RaceText.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::race;
using namespace parlour::test;

class RaceFileTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("as written") << "board: >-X<#$\nkid-A: [3,6]\nkid-B: [4,5,1]\n";
        QTest::newRow("other labels") << "B: 4;5;1\nKid A = 3 6\nBOARD = '>-x<#$';";
        QTest::newRow("bare") << "\n \">-X<#$\" \n\n[3, 6]\n4 5 1";
        QTest::newRow("bare under a title") << "Race 1\n>-X<#$\n3,6\n4,5,1\noutput: A";
        QTest::newRow("a bare board") << ">-X<#$\nkid_b: 4 5 1\nplayer a: (3, 6)";
        QTest::newRow("a trace") << "A race\nboard: >-X<#$\nkid-A: [3,6]\nkid-B: [4,5,1]\noutput: A\nA: "
                                    "rolls 3\nB: 4\nkid-A: 3 -> 2\nboard: >A-B$";
        QTest::newRow("one line") << "Input: board: >-X<#$, kid-A: [3,6], kid-B: [4,5,1]";
        QTest::newRow("JSON") << R"({"board":">-X<#$","a":[3,6],"b":[4,5,1]})";
        QTest::newRow("wrapped") << "board:\n>-X<#$\nKid A's rolls: [\n3,\n6\n]\nkid-B: 4,5,\n1";
        QTest::newRow("a roll a line") << "board: >-X<#$\nA:\n3\n6\nB: 4 5\n1";
        QTest::newRow("quoted") << "You wrote:\n> >-X<#$\n> 3,6\n> 4,5,1\nThanks";
        QTest::newRow("quoted twice") << ">>board: >-X<#$\n>>A: 3,6\n>>B: 4,5,1";
        QTest::newRow("fenced") << "See:\n```text\n>-X<#$\n3,6\n4,5,1\n```\nWho wins?";
        QTest::newRow("numbered") << "  9  >-X<#$\n 10  3,6\n 11  4,5,1";
        QTest::newRow("in a sentence")
            << "Try >-X<#$, with A: [3,6] and B: [4,5,1].\n> is the start\n- is plain";
        QTest::newRow("remarks")
            << "board: >-X<#$ # short\nA: 3\n6 (second go)\nB: [4,5,1] for the other kid";
        QTest::newRow("columns") << ">-X<#$\nA,B\n3,4\n6,5\n,1";
        QTest::newRow("columns with turns") << ">-X<#$\nturn\tkid B\tkid A\n1\t4\t3\n2\t5\t6\n3\t1\t";
        QTest::newRow("a table") << ">-X<#$\n| A | B |\n|---|---|\n| 3 | 4 |\n| 6 | 5 |\n|   | 1 |";
        QTest::newRow("under a page's votes") << "11\nA race\n>-X<#$\n3,6\n4,5,1";
        QTest::newRow("twice") << QString("board: >-X<#$\nA: [3,6]\nB: [4,5,1]\n").repeated(2);
        QTest::newRow("a spreadsheet") << "board,>-X<#$,,\nkid-A,3,6,\nkid-B,4,5,1";
        QTest::newRow("a path") << ">-X<#$\nC:\\games\\race.txt\n3 6\n4 5 1";
        QTest::newRow("a path among letters")
            << ">-X<#$\nA: 3 6\nB: 4 5 1\nC:\\games\nc = 343\nC 2024\nPlayer C: away";
        QTest::newRow("a variable") << ">-X<#$\na = [3,6]\nb = [4,5,1]\nc = 5";
        QTest::newRow("a letter before the board") << "C: >-X<#$\n3 6\n4 5 1";
        QTest::newRow("other letters") << "board: >-X<#$\nkid-A: [3,6]\nkid-B: [4,5,1]\nc = 3\nD: the end";
    }

    void reads()
    {
        QFETCH(QString, text);
        const auto file = RaceFile::read(text);
        VERIFY_READ(file);
        QCOMPARE(RaceFile::write(file->value), "board: >-X<#$\nkid-A: [3,6]\nkid-B: [4,5,1]\n");
        QVERIFY(RaceFile::likeness(text) == Likeness::Certain);
        QVERIFY(file->choices.isEmpty());
    }

    void readsAParty_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("as written") << "board: >+*-$\nkid-A: [1]\nkid-B: [2,3]\nkid-C: [4]\nkid-D: []\n";
        QTest::newRow("letters") << ">+*-$\nD: []\nC: 4\nB: 2 3\nA: 1";
        QTest::newRow("one line") << "board: >+*-$, a: [1], b: [2,3], c: [4], d: []";
        QTest::newRow("JSON") << R"({"board":">+*-$","a":[1],"b":[2,3],"c":[4],"d":[]})";
        QTest::newRow("bare in brackets") << ">+*-$\n[1]\n[2,3]\n[4]\n[]";
        QTest::newRow("columns") << ">+*-$\nturn,A,B,D,C\n1,1,2,,4\n2,,3,,";
        QTest::newRow("in bold") << "**board: >+*-$**\nA: 1\nB: 2,3\nC: 4\nD: []";
        QTest::newRow("in a sentence") << "Try >+*-$ with A: [1], B: [2,3], C: [4] and D: [].";
    }

    void readsAParty()
    {
        QFETCH(QString, text);
        const auto file = RaceFile::read(text);
        VERIFY_READ(file);
        const QString written = "board: >+*-$\nkid-A: [1]\nkid-B: [2,3]\nkid-C: [4]\nkid-D: []\n";
        QCOMPARE(RaceFile::write(file->value), written);
        QVERIFY(RaceFile::likeness(text) == Likeness::Certain);
        QCOMPARE(RaceFile::write(RaceFile::read(text + "\nFirst to roll = kid d").value().value),
                 written + "first-to-roll: D\n");
    }

    void saysThatItPassesOverWhatMayBeAKid()
    {
        for (const QString line : {"c: 1, 2, 3", "kid-C (tall): [6,6]", "kid3: 6 6", "E: 6 6"})
            VERIFY_CONTAINS(RaceFile::read(">-$\nkid-A: 1\nkid-B: 2\n" + line).value().notes.join(u' '),
                            "Line 4 has numbers");
    }

    void findsWhoRollsFirst_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("starters");
        QTest::newRow("JSON") << R"({"board":">-$", "a":[1], "b":[2], "first-to-roll":"B"})" << "B";
        QTest::newRow("a board alone") << "- board: >-$\n- first to roll: b" << "B";
        QTest::newRow("files joined")
            << "board: >-$\nA: [1]\nB: [2]\nfirst-to-roll: B\nboard: >X$\nA: [1]\nB: [2]" << "BA";
        QTest::newRow("above its board")
            << "board: >-$\nA: [1]\nB: [2]\n\nfirst-to-roll: B\nboard: >X$\nA: [1]\nB: [2]" << "AB";
    }

    void findsWhoRollsFirst()
    {
        QFETCH(QString, text);
        QFETCH(QString, starters);
        for (int race = 0; race < starters.size(); ++race) {
            const auto file = RaceFile::readSource(Source::memory("page", text.toUtf8()).choosing(race));
            VERIFY_READ(file);
            QCOMPARE(RaceText::letter(file->value.party.starter()), starters.sliced(race, 1));
        }
    }

    void offersEachRace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("labelled")
            << "Take >--$.\nboard: >-$\nA: [1]\nB: [2]\n>AB$ # a trace\nboard: >X$\nA: [3,4]\nB: [5]";
        QTest::newRow("bare") << ">-$\n[1]\n[2]\n\n>X$\n[3,4]\n[5]";
        QTest::newRow("rolls first") << "A: [1]\nB: [2]\nboard: >-$\nA: [3,4]\nB: [5]\nboard: >X$";
        QTest::newRow("on one board") << "board: >X$\nA: [1]\nB: [2]\nboard: >X$\nA: [3,4]\nB: [5]";
        QTest::newRow("after one with a slip") << "board: >q$\nA: [1]\nB: [2]\nboard: >X$\nA: [3,4]\nB: [5]";
    }

    void offersEachRace()
    {
        QFETCH(QString, text);
        const Source page = Source::memory("page", text.toUtf8());
        QCOMPARE(RaceFile::readSource(page).value().choices.size(), 2);
        QCOMPARE(RaceFile::write(RaceFile::readSource(page.choosing(1)).value().value),
                 "board: >X$\nkid-A: [3,4]\nkid-B: [5]\n");
        VERIFY_CONTAINS(errorText(RaceFile::readSource(page.choosing(2))), "no race 3");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("a strange square")
            << "\nboard: >--q$" << "line 2, column 11: Found “q”, but expected a square";
        QTest::newRow("a long dash") << ">-—X$" << "column 3: Found a long dash (—), which a word processor";
        QTest::newRow("an ellipsis") << ">-…$" << "column 3: Found an ellipsis";
        QTest::newRow("no start") << "--X$" << "column 1: Found “-”, but expected >";
        QTest::newRow("no finish") << ">--\n1\n2" << "line 1, column 4: The board ends without a finish";
        QTest::newRow("two finishes") << ">-$-$" << "column 4: Found “-” after the $";
        QTest::newRow("two starts") << ">->$" << "column 3: Found a second >";
        QTest::newRow("a seven") << ">-$\nA: [1,7]\nB: 1"
                                 << "line 2, column 7: Found “7”, but expected a roll from 1 to 6";
        QTest::newRow("a negative roll") << ">-$\n1,-2\n1" << "line 2, column 3";
        QTest::newRow("a fraction") << ">-$\n1,2.5\n1" << "line 2, column 4";
        QTest::newRow("cut short") << ">-$\nA: [1]\nB: [1,2"
                                   << "line 3, column 8: Found nothing more, but expected a closing bracket";
        QTest::newRow("one kid") << ">-$\nkid-A: 1\nkid-C: [2]"
                                 << "line 3, column 7: Kid B has no rolls. Add a line such as “kid-B: ";
        QTest::newRow("D without C") << ">-$\nA: 1\nB: 2\nD: 3" << "line 4, column 3: Kid C has no rolls";
        QTest::newRow("a slip of C's") << ">-$\nA: 1\nB: 2\nkid-C: one" << "line 4, column 8: Found “one”";
        QTest::newRow("a slip after a lone C") << ">-$\nA: 1\nB: 2\nC: l 6" << "line 4, column 4: Found “l”";
        QTest::newRow("a short fifth") << ">-$\nA: 1\nB: 2\nC: 3\nE: 6" << "line 5, column 1: Found a fifth";
        QTest::newRow("two starters")
            << ">-$\nfirst-to-roll: A\nfirst-to-roll: B" << "Line 2 already named another";
        QTest::newRow("five kids") << ">-$\n[1]\n[2]\n[3]\n[4]\n[5]"
                                   << "line 6, column 1: Found a fifth list";
        QTest::newRow("a fifth label")
            << ">-$\nA: 1\nB: 2\nC: 3\nD: 4\nkid-E: [5]" << "line 6, column 1: Found a fifth";
        QTest::newRow("a starter who does not race")
            << ">-$\nA: 1\nB: 2\nfirst-to-roll: C" << "line 4, column 16: Found “C”";
        QTest::newRow("unknown kids")
            << "board: >-$\nleft: [1,2]\nright: [2]" << "line 2, column 1: These look like rolls";
        QTest::newRow("a third bare list") << ">-$\n1\n2\n3" << "line 4, column 1: Found a third list";
        QTest::newRow("two lists for one kid")
            << "board: >-$\nA: [1]\nB: [2]\nA: [3]" << "line 4, column 3: Line 2 already gave this";
        QTest::newRow("rolls that end in words")
            << ">-$\nA: 3,6\n5,2 and so on\nB: 1" << "line 3, column 5: Found “and”";
        QTest::newRow("a row for one kid")
            << ">-$\nA B\n3 4\n5" << "line 4, column 1: This row lacks a roll for a kid";
        QTest::newRow("a row too wide") << ">-$\nA,B\n3,4,5" << "line 3, column 5: This row has more cells";
        QTest::newRow("a quoted slip") << "> board: >-q$" << "line 1, column 12: Found “q”";
        QTest::newRow("no race") << "Dear diary" << "It holds no race";
        QTest::newRow("a long board") << ">" + QString(9'999, u'-') + "$" << "limit of 10,000 squares";
        QTest::newRow("many rolls") << ">$\n1\n" + QString("1,").repeated(100'001) << "limit of 100,000";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorText(RaceFile::read(text)), error);
    }

    void readsUpToTheLimits()
    {
        const auto file =
            RaceFile::read(">" + QString(9'998, u'<') + "$\n[]\n" + QString("1,").repeated(100'000));
        VERIFY_READ(file);
        QCOMPARE(Race(file->value).turnCount(), 100'000);
    }
};

QTEST_GUILESS_MAIN(RaceFileTest)
#include "RaceFileTest.moc"
