#include "model/backgammon/formats/BackgammonFile.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/wording/ProblemWording.h"
#include "tests/support/Checks.h"
#include "tests/support/RandomMatches.h"
#include "tests/support/XgWriter.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

Result<Audit> auditOf(const QByteArray& bytes)
{
    return MatchFile::read(Source::memory("file", bytes));
}

QString xgidOf(const QByteArray& bytes)
{
    const auto game = BackgammonFile::readPosition(Source::memory("file", bytes), std::nullopt);
    return game ? Xgid::write(game->value) : game.error().toString();
}

Match shortMatch()
{
    return auditOf("0 point match\nGame 1\nA : 0   B : 0\n1) 31: 8/5 6/5      42: 8/4 6/4\n2) Doubles => 2   "
                   "  Takes")
        .value()
        .match;
}

const QByteArray sgfHead = "(;FF[4]GM[6]MI[length:7][game:0][ws:2][bs:4]PW[West \\] End]PB[East]RU[Crawford]";
const QByteArray sgfSetUp = sgfHead + "\n;PL[B]AE[a:y]AW[a][f][f][y]AB[x][x][s]\n;CV[2]\n;CP[b]";

} // namespace

/// GNU Backgammon's and eXtreme Gammon's own files, and those that are only known by name.
class OtherFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void anXgMatchIsTheMatchThatWasPlayed()
    {
        for (unsigned seed = 1; seed <= 8; ++seed) {
            const Match match = randomMatch(seed);
            const auto read = auditOf(XgWriter(match).packed());
            VERIFY_READ(read);
            QCOMPARE(read->problemCount, 0);
            QVERIFY(isSameRecord(read->match, match));
        }
    }

    void xgCommentsAreShownWhereTheyBelong()
    {
        XgWriter file(shortMatch());
        file.comments = {"{\\rtf1 unused}",
                         "{\\rtf1{\\fonttbl{\\f0 Arial;}}\1\2\\f0 D\\'e9j\\u224?\\par\1\2\\{vu\\}}",
                         "{\\rtf1 No double}"};
        file.set(5, 2524, 1);
        file.set(4, 292, 2);
        const Match match = auditOf(file.packed()).value().match;
        QCOMPARE(match.events[1].comment, "");
        QCOMPARE(match.events[2].comment, "No double\nDéjà\n{vu}");
        QVERIFY(isSameRecord(MatchFile::read(MatText::write(match))->match, match));
    }

    void anIllegalPlayInXgIsFollowedToItsBoard()
    {
        Position after = shortMatch().game.position;
        after.place(Side::Red, Point(24), 1);
        XgWriter file(shortMatch());
        file.setBoard(5, 35, after, Side::Red);
        file.set(5, 2480, 2);
        file.setBoard(6, 36, after, Side::White);
        const Audit read = auditOf(file.packed()).value();
        QCOMPARE(ProblemWording({}).located(read.problems.at(0)),
                 "Game 1, turn 2: The file marks this play of Red's as illegal.");
        QCOMPARE(read.problemCount, 1);
        QVERIFY(MatchFile::read(MatText::write(read.match))->match.game.position == after);
    }

    void anXgPositionIsAPosition()
    {
        XgWriter file(shortMatch());
        file.records.resize(6);
        file.records.remove(2, 2);
        file.set(3, 2308, 0);
        QCOMPARE(xgidOf(file.packed()), "XGID=-b---BD-B---eE---c-e----B-:0:0:-1:42:0:0:0:0:10");
        file.records.removeLast();
        QCOMPARE(xgidOf(file.packed()), "XGID=-b---BD-B---eE---c-e----B-:0:0:-1:00:0:0:0:0:10");
    }

    void aBeaverInXgOrSgfQuadruplesTheCube()
    {
        XgWriter file(shortMatch());
        file.set(6, 20, 2);
        file.set(6, 24, 1);
        for (const QByteArray& bytes :
             {file.packed(), QByteArray("(;GM[6];W[31hefe];B[42qusu];W[double];B[double];W[take])")}) {
            const Audit read = auditOf(bytes).value();
            QCOMPARE(read.problemCount, 0);
            QVERIFY(read.match.game.cube == Cube(4, Side::Red));
        }
    }

    void readsAnSgfPosition_data()
    {
        QTest::addColumn<QByteArray>("end");
        QTest::addColumn<QString>("dice");
        QTest::newRow("before the roll") << QByteArray(")") << "00";
        QTest::newRow("rolled") << QByteArray(";PL[B]DI[52])") << "52";
        QTest::newRow("with an analysed play") << QByteArray(";B[52sxxz]A[0][x])") << "52";
        QTest::newRow("with an analysed cube") << QByteArray(";B[double]DA[x])") << "00";
    }

    void readsAnSgfPosition()
    {
        QFETCH(QByteArray, end);
        QFETCH(QString, dice);
        QCOMPARE(xgidOf(sgfSetUp + end), "XGID=-A----B------------a----bA:1:-1:-1:" + dice + ":2:4:0:7:10");
    }

    void readsAnSgfMatch()
    {
        const Audit read = auditOf("Here it is: " + sgfHead +
                                   "RE[B+2R]GC[At the club]\n;W[31hefe]C[A (good; \\] play]\n"
                                   "(;B[65al]LU[0.1])(;B[65agms]))\n(;GM[1]SZ[19];B[aa])")
                               .value();
        QCOMPARE(read.problemCount, 0);
        QCOMPARE(read.games, 1);
        QCOMPARE(read.match.names[Side::White], "West ] End");
        QCOMPARE(read.finalScore(Side::Red), 6);
        QCOMPARE(read.match.events[0].comment, "At the club");
        QCOMPARE(read.match.events[1].comment, "A (good; ] play");
        QCOMPARE(read.match.game.position.stones(Side::Red, Point(13)), 6);
        QVERIFY(isSameRecord(MatchFile::read(MatText::write(read.match))->match, read.match));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* cause, const QByteArray& bytes) { QTest::newRow(cause) << bytes; };
        const XgWriter xg(shortMatch());
        row("Its end is missing", xg.packed().chopped(50));
        row("checksum", xg.packed().replace(8240, 1, "?"));
        row("larger than 64 MiB", xg.packed(2'000'000'000));
        row("does not unpack", xg.packed(2560));
        row("line 2, column 3: This square bracket is never closed", sgfHead + "\n;W[31he");
        row("the bracket that closes the game", sgfHead + ";W[31hefe]");
        row("BGBlitz", QByteArray(R"({"format":"BGF","version":"1.0","compress":true})") +
                           QByteArray("\n\x1f\x8b\0\0\1\2", 7));
        row("analysis",
            "Move number 1:  A to play 31\n Position ID: 4HPwATDgc/ABMA\nMove number 2:  B to play 42\n");
        row("MATLAB", "MATLAB 5.0 MAT-file, Platform: GLNXA64" + QByteArray(20, '\0'));
        row("Go or another game", "(;FF[4]GM[1]SZ[19];B[pd])");
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        VERIFY_CONTAINS(errorText(BackgammonFile::read(Source::memory("file", bytes), {})),
                        QTest::currentDataTag());
    }
};

QTEST_GUILESS_MAIN(OtherFormatsTest)
#include "OtherFormatsTest.moc"
