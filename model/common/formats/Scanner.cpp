#include "model/common/formats/Scanner.h"

namespace parlour {

bool Scanner::take(QStringView characters)
{
    if (!atAnyOf(characters))
        return false;
    advance();
    return true;
}

bool Scanner::takeWord(QStringView word)
{
    if (!rest().startsWith(word, Qt::CaseInsensitive))
        return false;
    advance(word.size());
    return true;
}

void Scanner::skipBlanks(QStringView others)
{
    while (peek().isSpace() || atAnyOf(others))
        advance();
}

std::optional<int> Scanner::takeNumber()
{
    if (!atDigit())
        return std::nullopt;
    qint64 number = 0;
    for (; atDigit(); advance())
        number = std::min<qint64>(number * 10 + peek().digitValue(), 1'000'000'000);
    return static_cast<int>(number);
}

Scanner Scanner::takePart(qsizetype count)
{
    rebase();
    const Scanner part(m_text.first(count), m_origin);
    advance(count);
    return part;
}

Scanner Scanner::takeLine()
{
    const qsizetype length = rest().indexOf(u'\n');
    const Scanner line = takePart(length < 0 ? rest().size() : length);
    advance();
    return line;
}

void Scanner::rebase()
{
    *this = Scanner(rest(), place());
}

TextPlace Scanner::place() const
{
    const QStringView passed = m_text.first(m_offset);
    const qsizetype lastLineEnd = passed.lastIndexOf(u'\n');
    if (lastLineEnd < 0)
        return {m_origin.line, m_origin.column + m_offset};
    return {m_origin.line + passed.count(u'\n'), m_offset - lastLineEnd};
}

std::unexpected<InputError> Scanner::expected(const QString& wanted) const
{
    const QStringView ahead = rest();
    qsizetype length = 0;
    while (length < ahead.size() && ahead[length].isLetterOrNumber())
        ++length;
    return length > 0 ? mismatch(ahead.first(length), wanted) : expectedCharacter(wanted);
}

std::unexpected<InputError> Scanner::expectedCharacter(const QString& wanted) const
{
    return mismatch(rest().left(peek().isHighSurrogate() ? 2 : 1), wanted);
}

std::unexpected<InputError> Scanner::mismatch(QStringView found, const QString& wanted) const
{
    const QString name = found.isEmpty() || found.front() == u'\n' ? tr("nothing more")
                         : found.front().isSpace()                 ? tr("a blank")
                                                                   : quote(found);
    return fail(tr("Found %1, but expected %2.").arg(name, wanted));
}

QString Scanner::quote(QStringView text)
{
    constexpr qsizetype longest = 40;
    QString shown;
    for (const QChar character : text.left(longest)) {
        if (character.isSpace())
            shown += u' ';
        else if (character.isPrint() || character.isSurrogate())
            shown += character;
        else
            shown += QString("\\u%1").arg(int{character.unicode()}, 4, 16, QChar(u'0'));
    }
    if (text.size() > longest)
        shown += u'…';
    return tr("“%1”").arg(shown);
}

} // namespace parlour
