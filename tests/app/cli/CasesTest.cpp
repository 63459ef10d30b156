#include "tests/support/Checks.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace parlour::test;

namespace {

QByteArrayList positionsOf(const QJsonValue& plays)
{
    QByteArrayList positions;
    for (const auto& play : plays.toArray())
        positions << QJsonDocument(play.toObject()["position"].toArray()).toJson();
    std::ranges::sort(positions);
    return positions;
}

// Plays may be worded and ordered in any way.
bool agrees(const QString& key, const QJsonValue& answer, const QJsonValue& expected)
{
    if (answer.isDouble() && expected.isDouble())
        return std::abs(answer.toDouble() - expected.toDouble()) <=
               1e-11 * std::max(1.0, expected.toDouble());
    return key == "plays" ? answer.isArray() && positionsOf(answer) == positionsOf(expected)
                          : answer == expected;
}

} // namespace

/// Every file of cases, through `--batch`, and every file that was once misread.
class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void comeOutRight_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("race.jsonl") << "race play";
        QTest::newRow("race-odds.jsonl") << "race odds";
        QTest::newRow("race-party.jsonl") << "race play";
        QTest::newRow("race-party-odds.jsonl") << "race odds";
        QTest::newRow("backgammon-moves.jsonl") << "backgammon check";
        QTest::newRow("backgammon-turns.jsonl") << "backgammon check";
        QTest::newRow("backgammon-plays.jsonl") << "backgammon plays";
        QTest::newRow("backgammon-ids.jsonl") << "backgammon show";
    }

    void comeOutRight()
    {
        QFETCH(QString, command);
        const QString path = dataPath(QString("cases/") + QTest::currentDataTag());
        const QByteArrayList cases = readFile(path).trimmed().split('\n');
        const Run run = cli(command.split(u' ') << "--batch" << path);
        const QStringList answers = run.out.trimmed().split(u'\n');
        QCOMPARE(run.status, 0);
        QCOMPARE(answers.size(), cases.size());

        for (qsizetype index = 0; index < cases.size(); ++index) {
            const QJsonObject expected = QJsonDocument::fromJson(cases[index])["expect"].toObject();
            const QJsonObject answer = QJsonDocument::fromJson(answers[index].toUtf8()).object();
            QVERIFY(!expected.isEmpty());
            for (const QString& key : expected.keys())
                QVERIFY2(agrees(key, answer[key], expected[key]),
                         cases[index] + "\ngave " + answers[index].toUtf8());
        }
    }

    void faultsStayMended_data()
    {
        QTest::addColumn<QJsonObject>("fault");
        for (const QByteArray& line : readFile(dataPath("faults/expected.jsonl")).trimmed().split('\n')) {
            const QJsonObject fault = QJsonDocument::fromJson(line).object();
            QTest::newRow(qPrintable(fault["file"].toString())) << fault;
        }
    }

    void faultsStayMended()
    {
        QFETCH(QJsonObject, fault);
        const Run run = cli(fault["command"].toString().split(u' ')
                            << dataPath("faults/" + fault["file"].toString()) << "--json");
        const QJsonObject expected = fault["expect"].toObject();
        QVERIFY2(run.status == (expected.isEmpty() ? 2 : 0), qPrintable(run.err));
        for (const QString& key : expected.keys())
            QCOMPARE(run.json()[key], expected[key]);
    }

    void picksOneOfSeveral()
    {
        const QString races = dataPath("faults/three-races.race");
        VERIFY_CONTAINS(cli({"race", "play", races}).err, "--race N");
        QCOMPARE(cli({"race", "play", races, "--race", "3"}).out, "B\n");
        const QString matches = dataPath("faults/two-matches.mat");
        VERIFY_CONTAINS(cli({"backgammon", "audit", matches}).err, "2 matches");
        VERIFY_CONTAINS(cli({"backgammon", "audit", matches, "--match", "2"}).out, "Near 0, Far 1");
        VERIFY_CONTAINS(cli({"backgammon", "audit", matches, "--match", "3"}).err, "no match 3");
        VERIFY_CONTAINS(cli({"backgammon", "audit", dataPath("faults/resumed.mat")}).out, "Left 1, Right 6");
        VERIFY_CONTAINS(cli({"backgammon", "show", matches}).err, "a match, not a single position");
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "CasesTest.moc"
