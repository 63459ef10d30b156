#pragma once

#include <QString>

namespace parlour {

/// The character sets that Parlour reads. ICU tells them apart and decodes them.
enum class Charset { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };

Charset charsetOf(QByteArrayView bytes);
qsizetype byteOrderMarkSizeOf(QByteArrayView bytes);
QString toText(QByteArrayView bytes, Charset charset);

} // namespace parlour
