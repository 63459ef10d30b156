#include "model/common/formats/TextDecoder.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour {
namespace {

bool isUnusualBlank(QChar character)
{
    constexpr char16_t zeroWidthSpace = 0x200b;
    constexpr char16_t endOfFileMark = 0x1a;
    return (character.isSpace() && !QStringView(u" \t\r\n").contains(character)) ||
           character == zeroWidthSpace || character == QChar::ByteOrderMark || character == endOfFileMark;
}

// One stray control character is a faulty line, which a reader can point at. Many are not text. Escape
// begins the colour codes of a terminal.
bool isBinary(const QString& sample)
{
    const auto controls =
        std::ranges::count_if(sample, [](QChar c) { return c < u' ' && !c.isSpace() && c != u'\x1b'; });
    return (controls > 1 && controls * 32 > sample.size()) || sample.startsWith(u"%PDF-");
}

bool isWebPage(const QString& sample)
{
    static const QRegularExpression opening(R"(\A\s*(<\?xml[^>]*>\s*)?<(!doctype\s+html|html|head|body)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return opening.match(sample).hasMatch();
}

} // namespace

TextDecoder TextDecoder::forHead(QByteArrayView head)
{
    head = head.first(std::min(head.size(), headSize));
    TextDecoder decoder;
    decoder.m_markSize = byteOrderMarkSizeOf(head);
    // ICU tells UTF-16 by the first few characters, and takes milliseconds over a whole head.
    constexpr qsizetype sampleSize = 128;
    const Charset charset = charsetOf(head.first(std::min(head.size(), sampleSize)));
    if (charset == Charset::Utf16LittleEndian || charset == Charset::Utf16BigEndian)
        decoder.m_utf16 = charset;
    return decoder;
}

Result<TextDecoder> TextDecoder::detect(QByteArrayView head)
{
    const bool isWhole = head.size() < headSize;
    head = head.first(std::min(head.size(), headSize));
    const TextDecoder decoder = forHead(head);

    QString sample;
    decoder.decode(head.sliced(decoder.m_markSize), sample);
    if (isWhole && sample.trimmed().isEmpty())
        return refuse(tr("It is empty."));
    if (isBinary(sample) || sample.startsWith(u"{\\rtf"))
        return refuse(
            tr("It is not text. If it came from a word processor or a spreadsheet, save it as plain text."));
    if (isWebPage(sample))
        return refuse(tr("It is a web page. Save the text itself, not the page that shows it."));
    return decoder;
}

Result<QString> TextDecoder::decodeAll(QByteArrayView bytes)
{
    const auto decoder = detect(bytes);
    if (!decoder)
        return errorOf(decoder);

    QString text;
    QString line;
    bytes = bytes.sliced(decoder->m_markSize);
    while (const auto raw = decoder->firstLine(bytes, More::No)) {
        bytes = bytes.sliced(raw->size);
        decoder->decode(raw->content, line);
        text += QStringView(line);
        if (raw->size > raw->content.size())
            text += u'\n';
    }
    return text;
}

QString TextDecoder::withPlainBlanks(QString text)
{
    std::ranges::replace_if(text, isUnusualBlank, u' ');
    return text;
}

char16_t TextDecoder::unitAt(QByteArrayView bytes, qsizetype offset) const
{
    const auto first = static_cast<uchar>(bytes[offset]);
    if (!m_utf16)
        return first;
    const auto second = static_cast<uchar>(bytes[offset + 1]);
    if (m_utf16 == Charset::Utf16LittleEndian)
        return static_cast<char16_t>(second << 8 | first);
    return static_cast<char16_t>(first << 8 | second);
}

std::optional<TextDecoder::RawLine> TextDecoder::firstLine(QByteArrayView bytes, More more) const
{
    const qsizetype unit = unitSize();
    for (qsizetype offset = 0; offset + unit <= bytes.size(); offset += unit) {
        const char16_t character = unitAt(bytes, offset);
        if (character != u'\n' && character != u'\r')
            continue;
        qsizetype end = offset + unit;
        if (character == u'\r') {
            const bool seesNext = end + unit <= bytes.size();
            if (!seesNext && more == More::Yes)
                return std::nullopt;
            if (seesNext && unitAt(bytes, end) == u'\n')
                end += unit;
        }
        return RawLine{bytes.first(offset), end};
    }
    if (more == More::Yes || bytes.isEmpty())
        return std::nullopt;
    return RawLine{bytes, bytes.size()};
}

void TextDecoder::decode(QByteArrayView line, QString& text) const
{
    // Nearly every line is plain ASCII, which is the same in each charset.
    const qsizetype unit = unitSize();
    text.resize(line.size() / unit);
    bool isAscii = line.size() % unit == 0;
    bool isPlain = true;
    qsizetype offset = 0;
    for (QChar& character : text) {
        character = unitAt(line, offset);
        isAscii = isAscii && character.unicode() < 0x80;
        isPlain = isPlain && character >= u' ';
        offset += unit;
    }
    if (isAscii && isPlain)
        return;

    if (!isAscii)
        text = toText(line, m_utf16 ? *m_utf16 : charsetOf(line));
    text = withPlainBlanks(std::move(text));
}

} // namespace parlour
