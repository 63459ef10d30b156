#pragma once

#include "model/common/formats/InputError.h"

#include <QByteArray>

namespace parlour::backgammon {

/// The container of eXtreme Gammon's files: a header, a thumbnail, packed members, their index and a trailer.
class XgArchive {
    Q_DECLARE_TR_FUNCTIONS(XgArchive)

public:
    /// The most that is unpacked. A match to 7 takes about 2 MB.
    static constexpr qint64 maxUnpackedSize = qint64{64} * 1024 * 1024;

    struct Members {
        QByteArray records;
        QByteArray comments;
    };

    static bool hasMagic(QByteArrayView file) { return file.startsWith("RGMH"); }
    /// The sizes that the file declares are checked first, and nothing is unpacked beyond them.
    static Result<Members> unpack(QByteArrayView file);
    /// "The file is damaged", and where.
    static std::unexpected<InputError> damaged(const QString& detail);
};

} // namespace parlour::backgammon
