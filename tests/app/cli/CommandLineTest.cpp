#include "tests/support/Checks.h"
#include "tests/support/Program.h"

#include <QProcess>

using namespace parlour::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("out");
        const auto row = [](const char* arguments, const char* input, int status, const char* out) {
            QTest::newRow(arguments) << arguments << input << status << out;
        };
        row("race play --board >-<<<<<$ --a 1,2,3 --b 5,5,4", "", 0, "0\n");
        row("race play - --json", ">-$\n1\n2", 0, R"({"a":1,"b":2,"finished":true,"winner":"B"})");
        row("race play - --c 2 --json", ">--$\n1\n1", 0,
            R"({"a":1,"b":1,"c":2,"finished":false,"winner":"C"})");
        row("race odds -", ">$\nA: []\nB: []\nC: []\nfirst-to-roll: C", 0,
            "Kid A wins 0% of games.\nKid B wins 0% of games.\nKid C wins 100% of games.");
        row("rps probe 3", "", 0, "C X\nC X\n");
        row("rps explain - 9 --part 1 --probes 40803,10509,10206", "A Y\nC X", 0,
            "It misses that rock beats scissors");
        row("race play - --trace", ">-$\n1\n2", 0, "Round 1: Kid A rolls a 1 and hops to square 1.\n");
        row("backgammon check -2,0,0,0,0,5,0,3,0,0,0,-5,5,0,0,0,-3,0,-5,0,0,0,0,2,0,0,0,0 13/9", "", 0,
            "valid\n");
        row("backgammon check start 24/19", "", 1,
            "invalid: 24/19 is not valid: Red holds point 19 with five stones.");
        row("backgammon check start OFF/6", "", 1,
            "invalid: off/6 is not valid: a stone that is borne off never comes back.");
        row("backgammon check start 6/Bar", "", 1,
            "invalid: 6/bar is not valid: a stone goes to the bar only when it is hit.");
        row("backgammon check start 24/20 --dice 3-1 --turn red", "", 0, "valid\n");
        row("backgammon check 4HPwATDgc/ABMA:cInlAAAAAAAE 8/5", "", 1,
            "invalid: 8/5 is not valid: the 1 would stay unplayed");
        row("backgammon plays start --dice 6,6", "", 0, "24/18(2) 13/7(2)\n");
        row("backgammon hint start --dice 31", "", 0, "8/5 6/5                    +0.1");
        row("backgammon hint start --dice 65 --level Beginner --turn red", "", 0, "24/13 ");
        row("backgammon hint XGID=-A-----------------bbbbbbA:0:0:1:31:0:0:0:0:10 --json", "", 0,
            R"({"plays":[]})");
        row("backgammon hint XGID=-A----A-----------------a-:0:0:1:61:0:0:0:0:10 --json", "", 0,
            R"({"plays":[{"chances":{"backgammon":0,"backgammon_loss":0,"gammon":0,"gammon_loss":0,"win":1},"equity":1,"exact":true,"play":"6/off 1/off",)");
        row("backgammon cube start", "", 0, "White should not double. If doubled, Red should take.");
        row("backgammon cube XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10 --json", "", 0,
            R"({"chances":{"backgammon":0,"backgammon_loss":0,"gammon":0,"gammon_loss":0,"win":0.52778},"double":true,"double_take":0.11111,)");
        row("backgammon explain start 13/9 --dice 31", "", 0, "Make point 5: 8/5 6/5\nIt stands in front");
        row("backgammon explain start 24/13 --dice 65 --json", "", 0,
            R"({"best":"24/13","cost":0,"grade":"sound","ideas":[],"message":)");
        row("backgammon explain XGID=-F----------------------f-:0:0:1:00:0:0:0:0:10 take --json", "", 0,
            R"({"best":"drop","cost":0.15123,"grade":"blunder","ideas":["bear-off","take-point"],)");
        row("backgammon review -", "1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5", 0,
            "A: PR 0.0 (plays 0.0 · cube – · luck +0.");
        row("backgammon review - --json", "1 point match\nGame 1\nA : 0  B : 0\n1) 31: 13/9", 0,
            R"({"mistakes":[{"best":"8/5 6/5","cost":0.)");
        row("backgammon show start --json", "", 0,
            R"({"dice":null,"match_id":"cAkAAAAAAAAE","pips":[167,167],)");
        row("backgammon audit -", "1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/2", 1,
            "A 0, B 0\nGames: 1. Illegal plays: 1.");
        row("rps score -", "A Y\nB X\nC Z\n", 0, "Part one: 15\nPart two: 12\n");
        row("rps score - --skip-bad-lines --json", "A Y\nB Q\n", 0, R"({"part1":8,"part2":4,"rounds":1,)");
        row("rps explain - 4 --json", "A Y", 0, R"({"guesses":[],"matches":"part2",)");
        row("rps explain - -2", "C X", 0, "A remainder goes negative");
        row("--help", "", 0, "Usage: parlour-cli GAME");
        row("rps score --help", "", 0, "Usage: parlour-cli rps score FILE");
    }

    void answers()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, input);
        QFETCH(QString, out);
        const Run run = cli(arguments.split(u' '), input.toUtf8());
        QTEST(run.status, "status");
        QCOMPARE(run.out.left(out.size()), out);
    }

    void adviceSaysWhatItRestsOn_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("hint start --dice 42") << "by gammon); cubeless; 2-ply\n";
        QTest::newRow("hint start --dice 42 --cubeful --level master") << "; cubeful; 3-ply\n";
        QTest::newRow("hint start --dice 42 --cubeful --json") << R"("cubeful_equity":0.1)";
        QTest::newRow("hint start --dice 42 --rollout 4 --seed 9 --truncate 2 --json") << R"("games":4,)";
        QTest::newRow("cube start --rollout 4 --truncate 2") << "Played out 4 times, with a margin of 0.";
    }

    void adviceSaysWhatItRestsOn()
    {
        QFETCH(QString, words);
        VERIFY_CONTAINS(cli(("backgammon " + QString(QTest::currentDataTag())).split(u' ')).out, words);
    }

    void aFaultPrintsNoResult_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("err");
        QTest::newRow("chess play") << "" << "There is no command";
        QTest::newRow("race play --colour red") << "" << "Unknown option";
        QTest::newRow("race play -") << ">--$" << "Kid A has no rolls";
        QTest::newRow("race play - --d 1") << ">--$\n1\n2" << "Kid C has no rolls";
        QTest::newRow("race odds - --kids 5") << ">--$" << "expected a number from 2 to 4";
        QTest::newRow("rps probe 4") << "" << "expected a number from 1 to 3";
        QTest::newRow("rps explain - 8 --probes 1,2") << "A Y" << "expected three totals";
        QTest::newRow("race play nowhere.race --json") << "" << "nowhere.race: There is no such file";
        QTest::newRow("backgammon check start") << "" << "MOVE is missing";
        QTest::newRow("backgammon check start 13/99") << "" << "move, line 1, column 4: Found “99”";
        QTest::newRow("backgammon check start 8/5 6/5") << "" << "one argument too many";
        QTest::newRow("backgammon hint XGID=-A------------------------:0:0:1:31:0:0:0:0:10")
            << "" << "This game is over";
        QTest::newRow("backgammon cube start --rollout 1") << "" << "expected a number from 2 to 1000000";
        QTest::newRow("backgammon cube start --truncate 5") << "" << "--truncate is for a rollout";
        QTest::newRow("backgammon hint start") << "" << "There are no dice";
        QTest::newRow("backgammon hint start --dice 31 --level best")
            << "" << "expected beginner, casual, strong, expert or master";
        QTest::newRow("backgammon cube XGID=-A------------------------:0:0:1:00:0:0:0:0:10")
            << "" << "This game is over";
        QTest::newRow("backgammon plays start") << "" << "There are no dice";
        QTest::newRow("backgammon plays start --dice 71") << "" << "dice, line 1, column 1: Found “7”";
        QTest::newRow("backgammon show start --turn blue") << "" << "expected “white” or “red”";
        QTest::newRow("backgammon audit -") << "A Y" << "No game of backgammon";
        QTest::newRow("rps score -") << "A Y\nB Q" << "standard input, line 2, column 3";
        QTest::newRow("rps score - --json") << "A Y\n" + QString("B Q\n").repeated(25) << "and 5 more";
    }

    void aFaultPrintsNoResult()
    {
        QFETCH(QString, input);
        QFETCH(QString, err);
        const Run run = cli(QString(QTest::currentDataTag()).split(u' '), input.toUtf8());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, err);
    }

    void aBatchHoldsAConversationAndOutlivesAFault()
    {
        QProcess process;
        process.start(programPath("parlour-cli"), {"race", "play", "--batch", "-"});
        const auto ask = [&](const QByteArray& request) {
            process.write(request + "\r\n");
            return process.waitForReadyRead() ? QString(process.readLine()) : "no answer";
        };
        QVERIFY(ask(R"({"board":">-$","a":"1","b":[2],"about":1})").contains(R"("winner":"B")"));
        QVERIFY(ask("nonsense").contains(R"("error":)"));
        QVERIFY(ask(R"({"board":">-$","a":[2],"b":[]})").contains(R"("winner":"A")"));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
    }

    void aBatchHoldsAConversationInAnyEncoding_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("answer");
        const QString request = R"({"board":">-$","a":[1],"b":[2]})" + QString("\r\n");
        QTest::newRow("UTF-16") << utf16(request) << R"("winner":"B")";
        QTest::newRow("with a mark") << "\xff\xfe" + utf16(request) << R"("winner":"B")";
        QTest::newRow("big-endian") << utf16(request, QSysInfo::BigEndian) << R"("winner":"B")";
        QTest::newRow("too short to tell") << QByteArray("{}\n") << R"("error":)";
    }

    void aBatchHoldsAConversationInAnyEncoding()
    {
        QFETCH(QByteArray, request);
        QFETCH(QString, answer);
        QProcess process;
        process.start(programPath("parlour-cli"), {"race", "play", "--batch", "-"});
        process.write(request);
        QVERIFY(process.waitForReadyRead());
        const QString line = process.readLine();
        VERIFY_CONTAINS(line, answer);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void probesGiveATableAndItsProof()
    {
        const auto explain = [](const char* answer) {
            return cli({"rps", "explain", "-", answer, "--probes", "40803,10509,10206", "--json"}, "A Y\nC X")
                .json();
        };
        QCOMPARE(explain("9")["table"].toVariant().toStringList().join(u' '), "4 8 3 1 5 9 1 2 6");
        QCOMPARE(explain("9")["proved"], true);
        QCOMPARE(explain("99")["proved"], false);
        QCOMPARE(cli({"rps", "score", "-"}, cli({"rps", "probe", "1"}).out.toUtf8()).out,
                 "Part one: 40803\nPart two: 30408\n");
    }

    void theWindowAnswersWithoutADisplay()
    {
        VERIFY_CONTAINS(runProgram("parlour", {"--help"}).out, "[FILE]");
        QVERIFY(runProgram("parlour", {"--version"}).out.startsWith("parlour 0."));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
