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

/// Every file of cases, through `--batch`.
class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void comeOutRight_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("race.jsonl") << "race play";
        QTest::newRow("race-odds.jsonl") << "race odds";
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
};

QTEST_GUILESS_MAIN(CasesTest)
#include "CasesTest.moc"
