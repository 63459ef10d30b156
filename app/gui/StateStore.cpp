#include "app/gui/StateStore.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace parlour::gui {

using namespace std::chrono_literals;

namespace {

Result<SavedState> readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(StateStore::tr("It cannot be opened: %1.").arg(file.errorString()));
    return SavedState::read(file.read(std::min(file.size(), SavedState::maxSize + 1)));
}

} // namespace

StateStore::StateStore(QString folder, std::function<SavedState()> gather)
    : m_folder(std::move(folder)), m_gather(std::move(gather))
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(250ms);
    // Behind a slow write, others would pile up, and quitting would have to wait for them all.
    connect(&m_soon, &QTimer::timeout, this, [this] {
        if (m_saver.isBusy())
            m_soon.start();
        else
            write();
    });
    connect(&m_saver, &Saver::saved, this, [this] { m_hasComplained = false; });
    connect(&m_saver, &Saver::failed, this, [this](const InputError& error) { complain(error.toString()); });
}

QString StateStore::usualFolder()
{
    return qEnvironmentVariable("PARLOUR_STATE_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

bool StateStore::takeFile()
{
    const QDir folder(m_folder);
    QStringList names = folder.entryList({"state-*.json"}, QDir::Files, QDir::Time);
    for (int number = 1; number < 100; ++number)
        names << QString("state-%1.json").arg(number);
    folder.mkpath(".");
    for (const QString& name : std::as_const(names)) {
        m_path = folder.filePath(name);
        m_lock = std::make_unique<QLockFile>(m_path + ".lock");
        // A lock is stale when its process is gone, and never by its age.
        m_lock->setStaleLockTime(0);
        if (m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError)
            break;
    }
    return m_lock->isLocked();
}

void StateStore::load()
{
    constexpr qint64 readAtOnce = qint64{128} * 1024;
    if (!takeFile())
        complain(tr("The folder %1 cannot be written to.").arg(QDir::toNativeSeparators(m_folder)));
    const QFileInfo file(m_path);
    if (!file.exists())
        m_mayWrite = m_lock->isLocked();
    else if (file.size() <= readAtOnce)
        finishLoading(readFile(m_path));
    else
        m_reader.run([path = m_path](const Task&) { return readFile(path); },
                     [this](const Result<SavedState>& state) {
                         finishLoading(state);
                         emit loadingEnded();
                     });
}

void StateStore::finishLoading(const Result<SavedState>& state)
{
    if (state) {
        emit loaded(*state);
        m_mayWrite = m_lock->isLocked();
        return;
    }
    const QString aside = m_path + QDateTime::currentDateTime().toString("'.kept-'yyyyMMdd-HHmmss-zzz");
    m_mayWrite = m_lock->isLocked() && QFile::rename(m_path, aside);
    const QString fate = m_mayWrite ? tr("It has been set aside as %1.")
                                    : tr("It stays as %1, and nothing new is kept until it is moved.");
    emit troubled(
        {Tone::Caution, tr("What was open last time could not be brought back."),
         state.error().cause() + u' ' + fate.arg(QDir::toNativeSeparators(m_mayWrite ? aside : m_path))});
}

void StateStore::noteChange()
{
    if (m_mayWrite && !m_soon.isActive())
        m_soon.start();
}

void StateStore::flush()
{
    if (m_soon.isActive()) {
        m_soon.stop();
        write();
    }
}

void StateStore::write()
{
    m_saver.save(m_path, [state = m_gather()](QIODevice& device, const Task&) -> Result<void> {
        device.write(state.write());
        return {};
    });
}

void StateStore::complain(const QString& cause)
{
    if (!std::exchange(m_hasComplained, true))
        emit troubled({Tone::Caution, tr("What is open will not come back by itself next time."),
                       cause + u' ' + tr("Use Save for anything that you want to keep.")});
}

} // namespace parlour::gui
