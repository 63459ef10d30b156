#include "model/common/Saver.h"

#include "tests/support/Checks.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace parlour;
using namespace parlour::test;

/// Whatever goes wrong, there is a message, the old file is whole and nothing is left lying about.
class SaverTest : public QObject {
    Q_OBJECT

private slots:
    void init() { writeFile(m_path, "old"); }

    void cleanup()
    {
        QCOMPARE(readFile(m_path), "old");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"mine.race"});
    }

    void aWriterGivesUp()
    {
        const auto half = [](QIODevice& device, const Task&) -> Result<void> {
            device.write("half");
            return refuse("Stopped.");
        };
        QCOMPARE(errorText(Saver::write(m_path, half)), "Stopped.");
    }

#ifdef Q_OS_UNIX
    void thereIsNoRoom_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("within Qt's buffer") << 200;
        QTest::newRow("beyond it") << 200'000;
    }

    // A limit on a file's size makes the system refuse writes part way, as a full disk does.
    void thereIsNoRoom()
    {
        QFETCH(int, size);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto written = Saver::write(m_path, textWriter(QString(size, u'x')));
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(errorText(written), "mine.race: It could not be written");
    }

    void theDiskIsFull_data() { thereIsNoRoom_data(); }

    // Another process holds a tiny filesystem in a namespace of its own, which is reached through /proc.
    void theDiskIsFull()
    {
        QFETCH(int, size);
        const QTemporaryDir mountPoint;
        QProcess holder;
        holder.start("unshare", {"-rm", "sh", "-c", "mount -t tmpfs -o size=4k disk \"$0\" && echo && cat",
                                 mountPoint.path()});
        const auto release = qScopeGuard([&] {
            holder.closeWriteChannel();
            holder.waitForFinished();
        });
        if (!holder.waitForReadyRead())
            QSKIP("This system lets no user mount a filesystem.");
        const QDir disk(QString("/proc/%1/root").arg(holder.processId()) + mountPoint.path());
        const QString path = disk.filePath("mine.race");
        QVERIFY(Saver::write(path, textWriter("old")));

        const auto written = Saver::write(path, textWriter(QString(size, u'x')));
        VERIFY_CONTAINS(errorText(written), "mine.race: It could not be written");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(disk.entryList(QDir::Files | QDir::Hidden), QStringList{"mine.race"});
    }

    void theFolderIsReadOnly()
    {
        // Root may write anywhere, so it steps down for a moment.
        const uid_t user = geteuid();
        const auto usual = QFile::permissions(m_folder.path());
        QFile::setPermissions(m_folder.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        QVERIFY(user != 0 || seteuid(65534) == 0);
        const auto written = Saver::write(m_path, textWriter("new"));
        QVERIFY(seteuid(user) == 0);
        QFile::setPermissions(m_folder.path(), usual);
        VERIFY_CONTAINS(errorText(written), "mine.race: It could not be written");
    }
#endif

private:
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("mine.race");
};

QTEST_GUILESS_MAIN(SaverTest)
#include "SaverTest.moc"
