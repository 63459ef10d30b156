#pragma once

#include "model/common/FileStamp.h"
#include "model/common/UndoStack.h"

#include <QHash>

#include <optional>

namespace parlour::gui {

/// Where each document came from or went to. A document is known by its history, since an undo may bring
/// another one altogether.
class Origins : public QObject {
    Q_OBJECT

public:
    struct Origin {
        QString name = {};
        /// Empty unless it is a file.
        QString path = {};
        /// The document's first step in its history.
        int firstStep = 0;
        /// The step from which on the file may be replaced without a question. None for one that was only
        /// opened.
        std::optional<int> savedStep = {};
        /// The file as it was written. None while it is being written.
        std::optional<FileStamp> stamp = {};
    };

    Origin of(UndoStack* history) const { return m_origins.value(history); }
    bool isDocument(const QString& path) const;

    void noteOpened(UndoStack* history, const QString& name, const QString& path);
    void noteSaving(UndoStack* history, const QString& path);
    void noteWritten(const QString& path);
    void forget(UndoStack* history);

signals:
    void changed();

private:
    void set(UndoStack* history, Origin origin);
    void follow(UndoStack* history, int step);

    QHash<UndoStack*, Origin> m_origins;
};

} // namespace parlour::gui
