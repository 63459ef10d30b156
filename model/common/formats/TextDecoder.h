#pragma once

#include "model/common/formats/Charset.h"
#include "model/common/formats/InputError.h"

#include <QByteArrayView>

namespace parlour {

/// Turns bytes into lines of text, for every reader. It holds no state beyond the encoding, so a reader may
/// start at any line of a large file.
class TextDecoder {
    Q_DECLARE_TR_FUNCTIONS(TextDecoder)

public:
    /// A line that is still encoded, and its size with the line end.
    struct RawLine {
        QByteArrayView content;
        qsizetype size = 0;
    };

    /// Whether more bytes may follow those at hand.
    enum class More { Yes, No };

    /// How many bytes `detect` looks at.
    static constexpr qsizetype headSize = 4096;

    /// Tells the encoding from a file's first bytes.
    static TextDecoder forHead(QByteArrayView head);
    /// The same, but says so if the file is empty, a web page or not text.
    static Result<TextDecoder> detect(QByteArrayView head);
    /// A whole text, with LF for every line end.
    static Result<QString> decodeAll(QByteArrayView bytes);
    /// Makes every kind of blank but the tab an ordinary space, in text that needed no decoding.
    static QString withPlainBlanks(QString text);

    bool isUtf16() const { return m_utf16.has_value(); }
    qsizetype byteOrderMarkSize() const { return m_markSize; }
    qsizetype unitSize() const { return m_utf16 ? 2 : 1; }
    /// The code unit that starts at byte `offset`.
    char16_t unitAt(QByteArrayView bytes, qsizetype offset) const;

    /// The first line of `bytes`; none if its end has not arrived yet.
    std::optional<RawLine> firstLine(QByteArrayView bytes, More more) const;
    /// Decodes one line into `text`, whose memory is used again.
    void decode(QByteArrayView line, QString& text) const;

private:
    /// Any other text may have been put together from two files, so each line has a charset of its own.
    std::optional<Charset> m_utf16;
    qsizetype m_markSize = 0;
};

} // namespace parlour
