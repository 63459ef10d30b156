#include "tests/support/Checks.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace parlour::test;

namespace {

enum class Layer { Rules, Formats, Models, Views, App };

struct Home {
    Layer layer;
    QString game;
    bool isPlain;
};

Home homeOf(const QString& path)
{
    const QStringList parts = path.split(u'/');
    if (parts[0] != "model")
        return {parts[0] == "app" ? Layer::App : Layer::Views, parts[1], false};
    if (parts.size() == 3)
        return {Layer::Models, parts[1], false};
    return {parts[2] == "rules" ? Layer::Rules : Layer::Formats, parts[1], parts[2] != "formats"};
}

bool mayInclude(const QString& file, const QString& header)
{
    const Home from = homeOf(file);
    if (header.startsWith(u'Q'))
        return !from.isPlain;
    if (!header.contains(QRegularExpression("^(app|model|views|tests)/")))
        return true;
    const Home to = homeOf(header);
    const bool isOwn = from.layer == Layer::App || to.game == from.game || to.game == "common";
    return !header.startsWith("tests/") && to.layer <= from.layer && isOwn && (to.isPlain || !from.isPlain);
}

} // namespace

/// Includes point one way. That the model uses no widgets is held by the build, which gives it none.
class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void knowsAWrongInclude()
    {
        QVERIFY(!mayInclude("model/race/rules/Board.h", "QString"));
        QVERIFY(!mayInclude("model/race/formats/RaceFile.h", "model/race/RaceModel.h"));
        QVERIFY(!mayInclude("views/race/RacePage.h", "model/rps/GuideModel.h"));
        QVERIFY(!mayInclude("views/common/Page.h", "views/race/RacePage.h"));
        QVERIFY(!mayInclude("model/race/RaceModel.h", "views/common/Page.h"));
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
