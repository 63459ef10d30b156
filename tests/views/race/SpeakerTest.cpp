#include "views/race/Speaker.h"

#include "tests/support/Checks.h"

#include <QTemporaryDir>

using namespace parlour::race;
using namespace parlour::test;

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void startsItsProgramOnlyForASoundThatIsWanted()
    {
        const QTemporaryDir folder;
        const QString program = folder.filePath("program");
        writeFile(program, "#!/bin/sh\nexec cat > \"$0.heard\"\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        QWidget page;
        auto* speaker = new Speaker(program, &page);

        speaker->play(Sound::Rattle);
        QTest::mouseClick(&page, Qt::LeftButton);
        speaker->switchAction()->trigger();
        speaker->play(Sound::Whirl);
        QVERIFY(!speaker->findChild<QProcess*>());

        speaker->switchAction()->trigger();
        speaker->play(Sound::Hop2);
        speaker->play(Sound::Hop3);
        QTRY_VERIFY(QFile::exists(program + ".heard"));
        QTRY_COMPARE(readFile(program + ".heard"), "\1\2");
    }

    void isSilentWithoutAWordWhenItsProgramFails()
    {
        QTest::failOnWarning(QRegularExpression("."));
        QWidget page;
        auto* speaker = new Speaker("/bin/false", &page);
        QTest::mouseClick(&page, Qt::LeftButton);
        speaker->play(Sound::Rattle);
        QTRY_COMPARE(speaker->findChild<QProcess*>()->state(), QProcess::NotRunning);
        speaker->play(Sound::Rattle);

        QVERIFY(!Speaker({}, &page).switchAction()->isEnabled());
    }
};

QTEST_MAIN(SpeakerTest)
#include "SpeakerTest.moc"
