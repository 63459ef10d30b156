#pragma once

#include "model/common/History.h"
#include "model/common/Loader.h"
#include "model/rps/Session.h"
#include "model/rps/formats/Guide.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <set>

namespace parlour::rps {

/// The strategy guide that is open. If it is a file, it is read again when that changes.
class GuideModel : public QObject {
    Q_OBJECT

public:
    /// Whether a guide is another one, or the same in a new state.
    enum class Change { Replaced, Revised };

    /// The most that is offered for editing as text.
    static constexpr qint64 maxEditableSize = qint64{64} * 1024;

    explicit GuideModel(QObject* parent = nullptr);

    const Guide& guide() const { return *m_history.state(); }
    /// For a worker, which has to keep the guide alive.
    std::shared_ptr<const Guide> share() const { return m_history.state(); }
    Loader& loader() { return m_loader; }
    UndoStack& undoStack() { return m_history.stack(); }

    void load(const Source& source);
    void open(Guide guide);
    /// Takes up the guide of an earlier run, and then looks whether its file has changed since.
    void restore(const Session& session);
    /// With the guide that is open, or the one that is being restored.
    Session session() const;
    void bringBack(const Session& piece);
    /// `saved` is in a file now.
    void noteSaved(const std::shared_ptr<const Guide>& saved);
    /// Takes a guide as it is being typed. With an error the open one stays.
    Result<void> type(const QString& text);
    /// Why the last text that was typed has not been taken, if it has not.
    const std::optional<InputError>& typingMistake() const { return m_typingMistake; }
    /// The index of the round whose number was typed.
    Result<qint64> indexOfRound(const QString& number) const;
    /// It is one of the examples, and so nobody's own.
    bool isSample() const;
    /// None if the guide is too large to edit.
    std::optional<QString> editableText() const;

signals:
    void changed(parlour::rps::GuideModel::Change change);
    /// The guide has another name or another file than the one before.
    void replaced();
    /// The user has opened a guide, or gone back to another. It comes before `changed`.
    void anotherOpened();
    /// Work is about to be replaced.
    void displaced(const parlour::Piece<parlour::rps::Session>& piece);
    void restoreFailed(const parlour::InputError& error);
    void reloaded();
    /// As it is when a program reads only one file. What was read before stays.
    void overwrittenByProbe();
    /// The file has changed and cannot be read now. What was read before stays.
    void reloadFailed(const parlour::InputError& error);

private:
    using Snapshots = History<std::shared_ptr<const Guide>>;

    /// What brings the next change.
    enum class Arrival { Opened, Restored, Otherwise };

    bool isUnsaved() const { return m_unsaved.contains(share()); }
    void takeUp(Guide guide, Arrival arrival);
    void displace();
    void watch();
    void reload();

    Snapshots m_history;
    Loader m_loader;
    std::optional<Session> m_restoring;
    /// The guides that were typed, and have not been saved.
    std::set<std::weak_ptr<const Guide>, std::owner_less<>> m_unsaved;
    std::optional<InputError> m_typingMistake;
    Arrival m_arrival = Arrival::Otherwise;
    Worker m_reloader;
    QFileSystemWatcher m_watcher;
    /// Waits for whoever writes the file to pause.
    QTimer m_quiet;
};

} // namespace parlour::rps
