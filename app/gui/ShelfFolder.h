#pragma once

#include "app/gui/SavedState.h"
#include "model/common/FileStamp.h"

namespace parlour::gui {

/// A piece as the shelf lists it.
struct ShelfEntry {
    QString path;
    FileStamp stamp;
    QString title;
    bool isWork;

    bool operator==(const ShelfEntry&) const = default;
};

/// The files of the shelf, one for each piece. The format is in resources/docs/files.md. All of it waits for
/// the disk.
class ShelfFolder {
    Q_DECLARE_TR_FUNCTIONS(ShelfFolder)

public:
    static constexpr int capacity = 20;

    explicit ShelfFolder(const QString& stateFolder)
        : m_stateFolder(stateFolder), m_folder(stateFolder + "/shelf")
    {}

    /// The latest first.
    QList<ShelfEntry> entries() const;
    /// A piece that could not be written is tried again with the next, and by `catchUp`.
    Result<void> put(const AnyPiece& piece);
    Result<void> catchUp();
    /// Puts what is in the state files that no running copy holds, once, and returns the titles. Pieces that
    /// are `known` are not worth it.
    QStringList putLeftOvers(const std::vector<AnyPiece>& known);

    /// The entry stays, since an undo may take its piece off the page again.
    static Result<AnySession> read(const ShelfEntry& entry);
    static Result<AnySession> read(const QByteArray& bytes);

private:
    Result<void> write(const AnyPiece& piece) const;
    void trim() const;

    QString m_stateFolder;
    QString m_folder;
    std::vector<AnyPiece> m_unwritten;
};

} // namespace parlour::gui
