#pragma once

#include "model/common/formats/Charset.h"

#include <QByteArrayView>
#include <QString>
#include <QtEndian>

#include <cassert>

namespace parlour::backgammon {

/// A record of eXtreme Gammon's, whose fields are at fixed offsets, low byte first.
class XgBytes {
public:
    explicit XgBytes(QByteArrayView bytes) : m_bytes(bytes) {}

    template <typename Number = qint32>
    Number at(qsizetype offset) const
    {
        assert(offset >= 0 && offset + qsizetype{sizeof(Number)} <= m_bytes.size());
        return qFromLittleEndian<Number>(m_bytes.data() + offset);
    }

    bool flag(qsizetype offset) const { return at<quint8>(offset) != 0; }

    /// A length byte, then room for so many bytes.
    QString shortText(qsizetype offset, int room) const
    {
        return toText(m_bytes.sliced(offset + 1, std::min<int>(at<quint8>(offset), room)),
                      Charset::Windows1252);
    }

    /// Room for so many units of UTF-16, ended by a zero.
    QString wideText(qsizetype offset, int room) const
    {
        qsizetype size = 0;
        while (size < 2 * room && at<quint16>(offset + size) != 0)
            size += 2;
        return toText(m_bytes.sliced(offset, size), Charset::Utf16LittleEndian);
    }

private:
    QByteArrayView m_bytes;
};

} // namespace parlour::backgammon
