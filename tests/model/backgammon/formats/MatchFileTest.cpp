#include "model/backgammon/formats/MatchFile.h"

#include "model/backgammon/wording/ProblemWording.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::backgammon;

namespace {

/// A row whose right cell begins where most programs put it.
QString row(int number, const QString& left, const QString& right = {})
{
    return QString("%1) %2 %3\n").arg(number, 3).arg(left, -27).arg(right);
}

QString game(int number, int left = 0, int right = 0)
{
    return QString("\n Game %1\n North : %2          South : %3\n").arg(number).arg(left).arg(right);
}

Audit audit(const QString& games)
{
    return MatchFile::read(QString("3 point match\n" + games)).value();
}

QString firstProblem(const Audit& read)
{
    return ProblemWording(read.match.names).cause(read.problems.front());
}

QString opening()
{
    return game(1) + row(1, "31: 8/5 6/5", "42: 8/4 6/4");
}

} // namespace

class MatchFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsAQuirk_data()
    {
        QTest::addColumn<QString>("games");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("right");
        QTest::newRow("Wins on its own line")
            << opening() + row(2, " Doubles => 2", " Drops") + "      Wins 1 point" << 1 << 0;
        QTest::newRow("Wins far right") << opening() + QString(34, u' ') + "Wins 1 points" << 0 << 1;
        QTest::newRow("Wins on a row") << opening() + row(2, " Wins 2 point") + row(3, "") << 2 << 0;
        QTest::newRow("the right player starts")
            << game(1) + row(1, "", "13: 6/5 8/5") + row(2, "Resigns", "Wins 3 point and the match") << 0
            << 3;
        QTest::newRow("a roll, then Losses")
            << opening() + row(2, "66:") + " Losses 1 point\n\n" + QString(34, u' ') + "Wins 1 point" << 0
            << 1;
        QTest::newRow("Losses in the winner's column")
            << opening() + " Losses 2 point\n\n      Wins 2 point" << 2 << 0;
        QTest::newRow("an unplayed roll") << opening() + row(2, "52: ????", " Wins 1 point") << 0 << 1;
        QTest::newRow("two row numbers")
            << opening() + row(2, "65: 24/13", " 2)  Losses 1 point     Wins 1 point") << 0 << 1;
        QTest::newRow("a lone Wins on a second row")
            << opening() + row(2, "65: 24/13", row(2, "", "Wins 1 point")) << 0 << 1;
        QTest::newRow("a long left cell")
            << opening() + row(2, "22: 13/11 13/11 24/22 24/22  ", "11: 8/7(2) 6/5(2)") << 0 << 0;
        QTest::newRow("no names") << "Game 1\n : 0    : 0\n" + row(1, "31: 8/5 6/5") << 0 << 0;
        QTest::newRow("a forfeit") << game(1) + "      Wins 3 points and the match" << 3 << 0;
        QTest::newRow("a beaver") << opening() + row(2, "Doubles => 2", "Beavers => 4") + row(3, "Takes") +
                                         "     Wins 4 points"
                                  << 4 << 0;
        QTest::newRow("Nackgammon") << game(1) + row(1,
                                                     "12: Illegal play "
                                                     "(3;0;1;0;0;South;North;0;0;0;1;0;0;-2;-2;0;0;0;4;0;3;0;"
                                                     "0;0;-4;4;0;0;0;-3;0;-4;0;0;0;2;2;0;5;1;)",
                                                     "51: 23/18 24/23")
                                    << 0 << 0;
    }

    void readsAQuirk()
    {
        QFETCH(QString, games);
        const Audit read = audit(games);
        QVERIFY2(read.problems.empty(), read.problems.empty() ? "" : qPrintable(firstProblem(read)));
        QTEST(static_cast<int>(read.awarded[Side::White]), "left");
        QTEST(static_cast<int>(read.awarded[Side::Red]), "right");

        const Audit again = MatchFile::read(MatText::write(read.match)).value();
        QVERIFY(again.match.game == read.match.game && again.awarded == read.awarded);
    }

    void reportsAProblem_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<int>("illegal");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("played on as written")
            << row(2, "21: 13/7", "11: 6/5(2) 8/7(2)") + row(3, "21: 7/4") << 1 << 6 << "13/7 takes 6";
        QTest::newRow("on to the next game")
            << row(2, "21: 12/9", "66: 1/0") + "  Wins 1 point\n" + game(2, 1) + row(1, "65: 24/13") << 1 << 6
            << "cannot be checked";
        QTest::newRow("no play") << row(2, "21:", "65: 24/13") << 1 << 6 << "both dice can be played";
        QTest::newRow("no notation") << row(2, "21: 13/x") << 1 << 6 << "cannot be read";
        QTest::newRow("an impossible score") << "  Wins 4016 point" << 0 << 6 << "4016 is impossible";
        QTest::newRow("the wrong winner") << row(2, "Doubles => 2", "Drops") + row(3, "", "Wins 1 point") << 0
                                          << 7 << "but North (White) won";
        QTest::newRow("no Wins") << row(2, "Doubles => 2", "Drops") + game(2, 1) << 0 << 6
                                 << "no “Wins” awards";
        QTest::newRow("Losses alone") << row(2, "Losses 1 point") << 0 << 6 << "no “Wins” awards";
        QTest::newRow("the doubler takes")
            << row(2, "Doubles => 2") + row(3, "Takes") << 0 << 7 << "doubler's own column";
        QTest::newRow("a beaver of nothing") << row(2, "Beavers => 64") << 0 << 6 << "none was offered";
        QTest::newRow("a beaver too high")
            << row(2, "Doubles => 2", "Beavers => 64") << 0 << 6 << "goes to 4, not 64";
        QTest::newRow("an opening double") << "  Wins 1 point\n" + game(2, 1) + row(1, "33: 8/5(2) 6/3(2)")
                                           << 0 << 10 << "cannot open with a double";
        QTest::newRow("a wrong total") << "  Wins 1 point\n" + game(2, 0, 1) << 0 << 9 << "make it 1–0";
        QTest::newRow("twice in a row") << row(2, "", "65: 24/13") << 0 << 6 << "out of turn";
        QTest::newRow("Crawford") << "  Wins 2 points\n" + game(2, 2) + row(1, "65: 24/13", "Doubles => 2")
                                  << 0 << 10 << "Crawford";
    }

    void reportsAProblem()
    {
        QFETCH(QString, rest);
        QFETCH(QString, message);
        const Audit read = audit(opening() + rest);
        QCOMPARE(read.problemCount, 1);
        QTEST(read.illegalPlays, "illegal");
        QTEST(static_cast<int>(read.problems.front().line), "line");
        VERIFY_CONTAINS(firstProblem(read), message);
    }

    void aLastRollIsStillToBePlayed()
    {
        const Audit read = audit(opening() + row(2, "52:"));
        QCOMPARE(read.problemCount, 0);
        QVERIFY(read.match.game.side == Side::White && read.match.game.roll == Roll(Die(5), Die(2)));
    }

    void readsNames()
    {
        const Match match = audit("Game 1\n Left Hand,1520: 0      Côté droit: 0\n").match;
        QCOMPARE(match.names[Side::White], "Left Hand");
        QCOMPARE(match.names[Side::Red], "Côté droit");
        QCOMPARE(audit("Game 1\n #1 : 0   B : 0\n").match.names[Side::White], "#1");
        VERIFY_CONTAINS(MatText::write(audit("Game 1\n : 0   B : 0\n").match), " White : 0");
    }
};

QTEST_GUILESS_MAIN(MatchFileTest)
#include "MatchFileTest.moc"
