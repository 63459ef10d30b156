#include "app/gui/StateStore.h"

#include "app/gui/StateFiles.h"

#include <QDateTime>
#include <QDir>

namespace parlour::gui {

using namespace std::chrono_literals;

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
    connect(&m_saver, &Saver::saved, this, [this] { m_hasFailed = false; });
    connect(&m_saver, &Saver::failed, this, [this](const InputError& error) { complain(error.toString()); });
}

void StateStore::takeFile(const QStringList& preferred)
{
    const QDir folder(m_folder);
    folder.mkpath(".");
    m_lock.reset();
    for (int index = 0; !m_lock; ++index) {
        const bool isNew = index >= preferred.size();
        m_path = isNew ? folder.filePath(QString("state-%1.json").arg(index - preferred.size() + 1))
                       : preferred[index];
        if (!isNew || !QFile::exists(m_path))
            m_lock = StateFiles::lock(m_path);
    }
    m_stamp = FileStamp::of(m_path);
}

// The disk may have been too full for a lock. If another copy has used the file since, it is that one's.
bool StateStore::ensureLock()
{
    if (!m_lock->isLocked()) {
        m_lock = StateFiles::lock(m_path);
        if (!m_lock || FileStamp::of(m_path) != m_stamp || !QFileInfo::exists(m_folder))
            takeFile({});
    }
    if (!m_lock->isLocked())
        complain(tr("The folder %1 cannot be written to.").arg(QDir::toNativeSeparators(m_folder)));
    return m_lock->isLocked();
}

void StateStore::load()
{
    constexpr qint64 readAtOnce = qint64{128} * 1024;
    takeFile(StateFiles::in(m_folder));
    ensureLock();
    const auto finish = [this](const Result<SavedState>& state) {
        finishLoading(state);
        emit loadingEnded();
    };
    if (!m_stamp.exists()) {
        m_mayWrite = true;
        emit loadingEnded();
    } else if (m_stamp.size <= readAtOnce) {
        finish(StateFiles::read(m_path));
    } else {
        m_reader.run([path = m_path](const Task&) { return StateFiles::read(path); }, finish);
    }
}

void StateStore::finishLoading(const Result<SavedState>& state)
{
    if (state) {
        emit loaded(*state);
        m_mayWrite = true;
        return;
    }
    const QString aside = m_path + QDateTime::currentDateTime().toString("'.kept-'yyyyMMdd-HHmmss-zzz");
    m_mayWrite = QFile::rename(m_path, aside);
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
    if (m_mayWrite && (m_soon.isActive() || m_hasFailed)) {
        m_soon.stop();
        write();
    }
}

void StateStore::write()
{
    if (!ensureLock())
        return;
    m_saver.save(m_path, [state = m_gather()](QIODevice& device, const Task&) -> Result<void> {
        device.write(state.write());
        return {};
    });
}

void StateStore::complain(const QString& cause)
{
    if (!std::exchange(m_hasFailed, true))
        emit troubled({Tone::Caution, tr("What is open will not come back by itself next time."),
                       cause + u' ' + tr("Use Save for anything that you want to keep.")});
}

} // namespace parlour::gui
