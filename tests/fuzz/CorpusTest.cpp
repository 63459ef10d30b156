#include "tests/fuzz/Readers.h"
#include "tests/support/Checks.h"

#include <QDir>

using namespace parlour::test;

/// The fuzzers' seeds, and everything that they have found.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void everyInputHoldsTogether()
    {
        for (const auto& [name, read] : readers().asKeyValueRange()) {
            const QFileInfoList files = QDir(dataPath("fuzz/" + name)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(name));
            for (const QFileInfo& file : files)
                QVERIFY2(read(readFile(file.filePath())), qPrintable(file.filePath()));
        }
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "CorpusTest.moc"
