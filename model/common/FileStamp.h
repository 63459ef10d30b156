#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace parlour {

/// Enough of a file to notice that it has been written to.
struct FileStamp {
    QDateTime modified = {};
    qint64 size = 0;

    static FileStamp of(const QString& path)
    {
        const QFileInfo file(path);
        return {file.lastModified(), file.size()};
    }

    bool exists() const { return modified.isValid(); }
    bool operator==(const FileStamp&) const = default;
};

} // namespace parlour
