#include "tests/support/Checks.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace parlour::test;

namespace {

/// From the bottom up. A star stands for a game, or for `common`.
const QStringList layers{"model/*/basics",   "model/*/rules",   "model/*/engine",  "model/*/record",
                         "model/*/analysis", "model/*/formats", "model/*/wording", "model/*/library",
                         "model/*",          "views/*/board",   "views/*/advice",  "views/*/match",
                         "views/*/study",    "views/*/library", "views/*",         "app/*"};

struct Home {
    /// Its place in `layers`; -1 for a folder that has none.
    qsizetype layer;
    QString game;
};

Home homeOf(const QString& path)
{
    QStringList folders = path.split(u'/');
    folders.removeLast();
    const QString game = folders.value(1);
    if (folders.size() > 1)
        folders[1] = "*";
    return {layers.indexOf(folders.join(u'/')), game};
}

bool isPlainCpp(const QString& file)
{
    return file.contains(QRegularExpression("/(rules|engine)/"));
}

bool mayInclude(const QString& file, const QString& header)
{
    if (header.startsWith(u'Q') || header.endsWith("/ChunkedList.h"))
        return !isPlainCpp(file);
    if (!header.contains(QRegularExpression("^(app|model|views|tests)/")))
        return true;

    const Home from = homeOf(file);
    const Home to = homeOf(header);
    if (from.layer < 0 || to.layer < 0)
        return false;
    if (file.startsWith("app/"))
        return !header.startsWith("app/") || to.game == from.game;
    // What all views share lies below each of them.
    if (file.startsWith("views/") && header.startsWith("views/common/"))
        return true;
    return to.layer <= from.layer && (to.game == from.game || to.game == "common");
}

} // namespace

/// Includes point one way. That the model uses no widgets is held by the build, which gives it none.
class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void knowsAWrongInclude_data()
    {
        QTest::addColumn<QString>("header");
        const auto row = [](const char* file, const char* header) { QTest::newRow(file) << header; };
        row("model/race/rules/Board.h", "QString");
        row("model/backgammon/engine/Search.h", "model/common/basics/ChunkedList.h");
        row("model/backgammon/engine/Player.h", "model/backgammon/analysis/Shape.h");
        row("model/backgammon/record/Replay.h", "model/backgammon/formats/Notation.h");
        row("model/backgammon/analysis/Review.h", "model/common/formats/Message.h");
        row("model/backgammon/formats/Xgid.h", "model/backgammon/wording/Names.h");
        row("model/backgammon/misc/New.h", "model/backgammon/rules/Game.h");
        row("model/race/formats/RaceFile.h", "model/race/RaceModel.h");
        row("model/race/RaceModel.h", "views/common/Page.h");
        row("views/race/RacePage.h", "model/rps/GuideModel.h");
        row("views/common/Page.h", "views/race/RacePage.h");
        row("views/backgammon/board/BoardView.h", "views/backgammon/match/MatchPanel.h");
        row("app/cli/Batch.h", "app/gui/Files.h");
        row("app/gui/Files.h", "tests/support/Window.h");
    }

    void knowsAWrongInclude()
    {
        QFETCH(QString, header);
        QVERIFY(!mayInclude(QTest::currentDataTag(), header));
    }

    void findsNone()
    {
        const QRegularExpression include("#include [<\"](.+)[>\"]");
        const QDir root(PARLOUR_SOURCE_DIR);
        int count = 0;
        for (const char* folder : {"app", "model", "views"}) {
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++count) {
                const QString file = root.relativeFilePath(files.next());
                for (const auto& match : include.globalMatch(QString(readFile(files.filePath()))))
                    QVERIFY2(mayInclude(file, match.captured(1)),
                             qPrintable(file + " includes " + match.captured(1)));
            }
        }
        QVERIFY(count > 100);
    }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "LayeringTest.moc"
