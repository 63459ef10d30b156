#include "model/common/formats/LineStream.h"

namespace parlour {

bool LineStream::readByte()
{
    if (m_taken == m_ahead.size()) {
        m_ahead.resize(m_device.isSequential() ? 1 : 65'536);
        m_ahead.resize(std::max<qint64>(0, m_device.read(m_ahead.data(), m_ahead.size())));
        m_taken = 0;
    }
    if (m_ahead.isEmpty())
        return false;
    m_bytes += m_ahead[m_taken++];
    return true;
}

// Four bytes tell the encoding. A request that is shorter still has to be answered without waiting for more.
void LineStream::detectEncoding()
{
    const auto holdsRequest = [this] {
        const bool isEnded = m_bytes.endsWith('\n') || m_bytes.endsWith('\r');
        return isEnded && !m_bytes.contains('\0') && !m_bytes.trimmed().isEmpty();
    };
    while (m_bytes.size() < 4 && !holdsRequest() && readByte()) {
    }
    m_decoder = TextDecoder::forHead(m_bytes);
    m_bytes.remove(0, m_decoder->byteOrderMarkSize());
}

std::optional<Result<QString>> LineStream::next()
{
    if (!m_decoder)
        detectEncoding();

    const qsizetype unit = m_decoder->unitSize();
    bool isTooLong = false;
    qsizetype size = 0;
    for (;;) {
        while (m_bytes.size() < size + unit && readByte()) {
        }
        if (m_bytes.isEmpty() && !isTooLong)
            return std::nullopt;
        const char16_t character = m_bytes.size() < size + unit ? u'\0' : m_decoder->unitAt(m_bytes, size);
        if (std::exchange(m_followsReturn, character == u'\r') && character == u'\n') {
            m_bytes.remove(0, unit);
        } else if (character == u'\n' || character == u'\r' || m_bytes.size() < size + unit) {
            break;
        } else if (size >= maxLineSize) {
            isTooLong = true;
            m_bytes.remove(0, std::exchange(size, 0));
        } else {
            size += unit;
        }
    }

    QString line;
    m_decoder->decode(QByteArrayView(m_bytes).first(size), line);
    m_bytes.remove(0, size + unit);
    if (isTooLong)
        return refuse(tr("The line is longer than the limit of 1 MiB."));
    return line;
}

} // namespace parlour
