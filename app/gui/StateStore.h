#pragma once

#include "app/gui/SavedState.h"
#include "model/common/FileStamp.h"
#include "model/common/Saver.h"
#include "model/common/Worker.h"
#include "model/common/formats/Message.h"

#include <QLockFile>
#include <QTimer>

namespace parlour::gui {

/// Keeps the saved state in a folder. Each running copy locks a file of its own: the latest that is free.
class StateStore : public QObject {
    Q_OBJECT

public:
    /// `gather` is asked for the state shortly after each change.
    StateStore(QString folder, std::function<SavedState()> gather);

    /// Takes a file and emits what it holds: at once, unless it is large. Nothing is written before that.
    void load();
    bool isLoading() const { return m_reader.isBusy(); }
    void noteChange();
    /// Starts to write any change now, and any that could not be written before. The store waits for that
    /// when it is destroyed.
    void flush();

signals:
    void loaded(const parlour::gui::SavedState& state);
    /// The file has been read, well or not, or there is none.
    void loadingEnded();
    void troubled(const parlour::Message& message);

private:
    void takeFile(const QStringList& preferred);
    bool ensureLock();
    void finishLoading(const Result<SavedState>& state);
    void write();
    void complain(const QString& cause);

    QString m_folder;
    std::function<SavedState()> m_gather;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    /// The file as it was read.
    FileStamp m_stamp;
    bool m_mayWrite = false;
    bool m_hasFailed = false;
    QTimer m_soon;
    Worker m_reader;
    /// After the lock, so that the last write ends before the file is given up.
    Saver m_saver;
};

} // namespace parlour::gui
