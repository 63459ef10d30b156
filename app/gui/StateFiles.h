#pragma once

#include "app/gui/SavedState.h"

#include <QLockFile>

#include <memory>

namespace parlour::gui {

/// The state files of a folder, and their locks. Each running copy of the program holds one.
class StateFiles {
    Q_DECLARE_TR_FUNCTIONS(StateFiles)

public:
    /// The paths of those that exist, the latest first.
    static QStringList in(const QString& folder);
    /// None if a running copy holds the file. On a full disk, the lock that comes back is not locked.
    static std::unique_ptr<QLockFile> lock(const QString& path);
    static Result<SavedState> read(const QString& path);
};

} // namespace parlour::gui
