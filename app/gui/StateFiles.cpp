#include "app/gui/StateFiles.h"

#include <QDir>

namespace parlour::gui {

QStringList StateFiles::in(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"state-*.json"}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

std::unique_ptr<QLockFile> StateFiles::lock(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    const auto isTaken = [&lock] { return !lock->tryLock() && lock->error() == QLockFile::LockFailedError; };
    // What a lock file says proves nothing: it may be empty, or name the host as it was once called. It can
    // be removed only if no process holds the system's lock on it.
    if (isTaken() && (!lock->removeStaleLockFile() || isTaken()))
        return nullptr;
    return lock;
}

Result<SavedState> StateFiles::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(tr("It cannot be opened: %1.").arg(file.errorString()));
    return SavedState::read(file.read(std::min(file.size(), SavedState::maxSize + 1)));
}

} // namespace parlour::gui
