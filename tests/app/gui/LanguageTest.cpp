#include "app/gui/Language.h"

#include "tests/support/Checks.h"
#include "views/common/TextDirection.h"

#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>

using namespace parlour;
using namespace parlour::test;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>()); }

    void qtIsTranslatedOnlyWithParlour_data()
    {
        QTest::addColumn<QStringList>("languages");
        QTest::addColumn<bool>("isTranslated");
        QTest::newRow("no translation of ours") << QStringList{"he"} << false;
        QTest::newRow("English first") << QStringList{"en-US", "de"} << false;
        QTest::newRow("a dialect") << QStringList{"de-AT", "en"} << true;
        QTest::newRow("a second choice") << QStringList{"he", "de"} << true;
    }

    void qtIsTranslatedOnlyWithParlour()
    {
        QFETCH(QStringList, languages);
        const QTemporaryDir folder;
        // The mark of a .qm file, and a table of one message that nothing asks for.
        writeFile(folder.filePath("parlour_de.qm"), QByteArray::fromHex("3cb86418caef9c95cd211cbf60a1bddd"
                                                                        "690000000101"));
        gui::installTranslations(languages, {folder.path()});
        QTEST(!QCoreApplication::instance()->findChildren<QTranslator*>().isEmpty(), "isTranslated");
        QCoreApplication::processEvents();
        QVERIFY(QGuiApplication::isLeftToRight());
    }

    void notationRunsLeftToRightInAnyLanguage()
    {
        const QString text = "x 31: 8/5 bar/22*(2), >-X$ at 1–0";
        QCOMPARE(withNotationLeftToRight(text), text);
        QGuiApplication::setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(withNotationLeftToRight(text).replace(QChar(0x2066), u'[').replace(QChar(0x2069), u']'),
                 "x [31: 8/5 bar/22*(2)], [>-X$] at [1–0]");
    }
};

QTEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
