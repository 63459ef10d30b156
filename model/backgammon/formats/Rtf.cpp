#include "model/backgammon/formats/Rtf.h"

#include "model/common/formats/Charset.h"
#include "model/common/formats/Patterns.h"

#include <QHash>

namespace parlour::backgammon {

QString textOfRtf(QByteArrayView document)
{
    enum Group { Word = 1, Number, Hex, Escaped, Plain };
    static const QRegularExpression token(
        R"(\\([a-z]++)(-?\d{1,9}+)? ?|\\'([[:xdigit:]]{2})|\\([\s\S])|([^\\{}\r\n]++)|[{}])");
    static const QStringList hidden{"fonttbl", "colortbl", "stylesheet", "info", "pict", "*"};
    static const QHash<QString, QString> characters{
        {"par", "\n"},   {"line", "\n"},  {"tab", "\t"},   {"emdash", "—"},    {"endash", "–"},
        {"bullet", "•"}, {"lquote", "‘"}, {"rquote", "’"}, {"ldblquote", "“"}, {"rdblquote", "”"},
        {"~", " "},      {"\\", "\\"},    {"{", "{"},      {"}", "}"}};

    const QString source = toText(document, Charset::Windows1252);
    QString text;
    int depth = 0;
    bool isHidden = false;
    int hiddenDepth = 0;
    // After a character that is given by its number comes a stand-in, for readers that know no Unicode.
    bool isStandInNext = false;
    for (const auto& found : searchAll(token, source)) {
        const QString word = found.captured(found.hasCaptured(Word) ? Word : Escaped);
        QString piece = characters.value(word, found.captured(Plain));
        if (found.hasCaptured(Hex))
            piece = toText(QByteArray::fromHex(found.capturedView(Hex).toLatin1()), Charset::Windows1252);
        if (std::exchange(isStandInNext, word == "u"))
            piece.remove(0, 1);
        if (word == "u")
            piece = QChar(static_cast<char16_t>(found.capturedView(Number).toInt()));

        if (found.capturedView() == u"{") {
            ++depth;
        } else if (found.capturedView() == u"}") {
            --depth;
            isHidden = isHidden && depth >= hiddenDepth;
        } else if (!isHidden && hidden.contains(word)) {
            isHidden = true;
            hiddenDepth = depth;
        } else if (!isHidden) {
            text += piece;
        }
    }
    return text.remove(QChar::Null).trimmed();
}

} // namespace parlour::backgammon
