#pragma once

#include "model/common/formats/TextDecoder.h"

#include <QIODevice>

namespace parlour {

/// Decoded lines from a device. On a pipe it never reads past a line's end, so it can hold a conversation.
/// QTextStream cannot: it waits for a whole block, and needs a byte-order mark to see UTF-16.
class LineStream {
    Q_DECLARE_TR_FUNCTIONS(LineStream)

public:
    static constexpr qsizetype maxLineSize = qsizetype{1024} * 1024;

    explicit LineStream(QIODevice& device) : m_device(device) {}

    /// None at the end. After an error, reading goes on with the next line.
    std::optional<Result<QString>> next();

private:
    bool readByte();
    void detectEncoding();

    QIODevice& m_device;
    std::optional<TextDecoder> m_decoder;
    /// From a file, which unlike a pipe can be read ahead.
    QByteArray m_ahead;
    qsizetype m_taken = 0;
    QByteArray m_bytes;
    bool m_followsReturn = false;
};

} // namespace parlour
