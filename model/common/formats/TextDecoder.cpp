#include "model/common/formats/TextDecoder.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace parlour {
namespace {

// Qt decodes Windows-1252 only where it was built with ICU. It differs from Latin-1 in these 32 places.
QString fromWindows1252(QByteArrayView bytes)
{
    static constexpr QStringView from0x80 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const int index = character.unicode() - 0x80; index >= 0 && index < from0x80.size())
            character = from0x80[index];
    }
    return text;
}

bool isUnusualBlank(QChar character)
{
    constexpr char16_t zeroWidthSpace = 0x200b;
    constexpr char16_t endOfFileMark = 0x1a;
    return (character.isSpace() && !QStringView(u" \t\r\n").contains(character)) ||
           character == zeroWidthSpace || character == QChar::ByteOrderMark || character == endOfFileMark;
}

// Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter.
bool isZeroInEveryOther(QByteArrayView head, qsizetype half)
{
    qsizetype units = 0;
    qsizetype latin = 0;
    for (qsizetype offset = 0; offset + 1 < head.size(); offset += 2, ++units)
        latin += head[offset + half] == 0 && head[offset + 1 - half] != 0 ? 1 : 0;
    return latin * 4 > units * 3;
}

// One stray control character is a faulty line, which a reader can point at. Many are no text.
bool isBinary(const QString& sample)
{
    const auto controls = std::ranges::count_if(sample, [](QChar c) { return c < u' ' && !c.isSpace(); });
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
    TextDecoder decoder;
    if (head.startsWith("\xef\xbb\xbf")) {
        decoder.m_markSize = 3;
    } else if (head.startsWith("\xff\xfe") || head.startsWith("\xfe\xff")) {
        decoder.m_markSize = 2;
        decoder.m_encoding = head.front() == '\xff' ? Encoding::Utf16LittleEndian : Encoding::Utf16BigEndian;
    } else if (isZeroInEveryOther(head, 1)) {
        decoder.m_encoding = Encoding::Utf16LittleEndian;
    } else if (isZeroInEveryOther(head, 0)) {
        decoder.m_encoding = Encoding::Utf16BigEndian;
    }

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
    if (m_encoding == Encoding::Bytes)
        return first;
    const auto second = static_cast<uchar>(bytes[offset + 1]);
    return static_cast<char16_t>(m_encoding == Encoding::Utf16LittleEndian ? second << 8 | first
                                                                           : first << 8 | second);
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
    const qsizetype unit = unitSize();
    text.resize(line.size() / unit);
    bool isPlain = true;
    qsizetype offset = 0;
    for (QChar& character : text) {
        character = unitAt(line, offset);
        isPlain = isPlain && character >= u' ' && character <= u'~';
        offset += unit;
    }
    if (offset < line.size())
        text += QChar::ReplacementCharacter;
    if (isPlain)
        return;

    if (m_encoding == Encoding::Bytes) {
        QStringDecoder utf8(QStringDecoder::Utf8,
                            QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
        text = utf8(line);
        if (utf8.hasError())
            text = fromWindows1252(line);
    }
    text = withPlainBlanks(std::move(text));
}

} // namespace parlour
