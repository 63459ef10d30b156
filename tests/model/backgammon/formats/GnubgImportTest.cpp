#include "model/backgammon/MatchModel.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Plays.h"
#include "tests/support/Checks.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

// Random plays, with a double or a resignation now and then.
void playGames(MatchModel& model, int games, QRandomGenerator& random)
{
    for (;;) {
        const Game game = model.game();
        if (game.victory && (game.matchWinner() || --games == 0))
            return;
        if (game.victory) {
            model.nextGame();
        } else if (game.phase == Phase::Doubled || game.resignation) {
            random.bounded(4) == 0 ? model.decline() : model.agree();
        } else if (model.mayResign() && random.bounded(300) == 0) {
            model.offerResignation(static_cast<Margin>(1 + random.bounded(2)));
        } else if (!game.whyNoDouble() && random.bounded(60) == 0) {
            model.pressCube();
        } else {
            const auto plays =
                game.roll ? legalPlays(game.position, game.side, *game.roll) : std::vector<Play>();
            if (!plays.empty())
                model.type(Notation::write(plays[random.bounded(static_cast<int>(plays.size()))].steps()))
                    .value();
            model.pressDice();
        }
    }
}

} // namespace

/// What Parlour saves is read with the same score by Parlour and by GNU Backgammon.
class GnubgImportTest : public QObject {
    Q_OBJECT

private slots:
    void importsWithTheSameScore_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void importsWithTheSameScore()
    {
        QFETCH(int, seed);
        MatchModel model(fairDice(seed));
        QRandomGenerator random(seed);
        model.begin({}, seed % 3 == 0 ? Terms{.hasJacoby = seed % 2 == 0} : Terms{.length = 1 + seed}, {});
        playGames(model, 7, random);
        const QString text = MatText::write(model.state().match());
        const Audit audit = MatchFile::read(text).value();
        QCOMPARE(audit.problemCount, 0);
        QVERIFY(audit.match.game.finalScore() == model.game().finalScore());

        const QString gnubg = QStringLiteral(PARLOUR_GNUBG);
        if (gnubg.isEmpty())
            QSKIP("GNU Backgammon is not installed");
        const QTemporaryDir home;
        writeFile(home.filePath("match.mat"), text.toUtf8());
        QProcess process;
        process.setWorkingDirectory(home.path());
        process.setEnvironment({"HOME=" + home.path(), "LC_ALL=C"});
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(gnubg, {"--tty", "--quiet"});
        process.write("import mat match.mat\nshow score\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        const QString output = process.readAll();
        const auto score = model.game().finalScore();
        VERIFY_CONTAINS(output.right(300),
                        QString("White %1, Red %2").arg(score[Side::White]).arg(score[Side::Red]));
        QVERIFY2(!output.contains(QRegularExpression("(?i)warning|invalid|illegal|unrecogni")),
                 qPrintable(output));
    }
};

QTEST_GUILESS_MAIN(GnubgImportTest)
#include "GnubgImportTest.moc"
