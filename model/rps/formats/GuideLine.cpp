#include "model/rps/formats/GuideLine.h"

#include "model/common/formats/Patterns.h"

namespace parlour::rps {

GuideLine::GuideLine(QStringView text, TextPlace origin, bool isList)
    : m_text(text), m_origin(origin), m_isList(isList)
{}

void GuideLine::skipQuoting()
{
    while (m_offset < m_text.size() && (m_text[m_offset] == u'>' || m_text[m_offset].isSpace()))
        ++m_offset;
}

QRegularExpressionMatch GuideLine::matchNumber() const
{
    static const QRegularExpression number(R"(\A(\d{1,10})(?:\h*+[.:)|,;]|\h|\z))");
    return search(number, m_text.sliced(m_offset));
}

std::optional<qint64> GuideLine::peekNumber() const
{
    if (m_offset == m_text.size() || !m_text[m_offset].isDigit())
        return std::nullopt;
    const auto found = matchNumber();
    return found.hasMatch() ? std::optional(found.capturedView(1).toLongLong()) : std::nullopt;
}

void GuideLine::skipNumber()
{
    m_offset += matchNumber().capturedLength();
}

void GuideLine::skipAssignment()
{
    static const QRegularExpression assignment(
        R"(\A[\w\s:&<>\[\]*$.]{1,80}=\s*+(?:vec!|r#?|R|@)?(?=["'`\[({]))");
    if (m_text.contains(u'='))
        m_offset += search(assignment, m_text.sliced(m_offset)).capturedLength();
}

void GuideLine::skipIntroduction()
{
    static const QRegularExpression introduction(
        R"(\A(?:\[(?i:code|pre|quote)\]|\p{L}++\W.*\p{L}(?::|\h["“`]))(?=\h*+[ABC]\h[XYZ]\h*+\z))");
    const QStringView rest = m_text.sliced(m_offset).trimmed();
    // The pattern is slow, and a look at one letter spares most lines from it.
    const bool mayEndInRound = !rest.isEmpty() && QStringView(u"XYZ").contains(rest.back());
    if (mayEndInRound)
        m_offset += search(introduction, m_text.sliced(m_offset)).capturedLength();
}

void GuideLine::dropClosingWords()
{
    static const QRegularExpression closing(
        R"(\A[ABC]\h[XYZ](?=\[/\w++\]\h*+\z|["”`](?:[\h\p{P}]++(?:\p{L}{2,}+|I\b|a\b))++\p{P}*+\h*+\z))");
    constexpr qsizetype shortest = 8;
    if (m_text.size() - m_offset < shortest || !QStringView(u"ABC").contains(m_text[m_offset]))
        return;
    if (const auto found = search(closing, m_text.sliced(m_offset)); found.hasMatch())
        m_text.truncate(m_offset + found.capturedLength());
}

int GuideLine::skipFilling()
{
    int separators = 0;
    for (; m_offset < m_text.size(); ++m_offset) {
        const char16_t character = m_text[m_offset].unicode();
        if (character == u' ' || character == u'\t')
            continue;
        if (character >= u'A' && character <= u'Z')
            break;
        if (character == u',' || character == u';') {
            ++separators;
        } else if (QStringView(u"[](){}").contains(character) || Scanner::quotes.contains(character)) {
            m_isList = m_isList || m_isAtStart;
        } else if (const auto rest = m_text.sliced(m_offset);
                   m_isList && (rest.startsWith(u"\\n") || rest.startsWith(u"\\r"))) {
            ++separators;
            ++m_offset;
        } else if (!m_isList || (character != u'+' && rest != u"\\")) {
            break;
        }
    }
    return separators;
}

std::optional<int> GuideLine::takeLetter(char16_t firstOfThree)
{
    constexpr int lowerCaseBit = 0x20;
    const int index =
        m_offset < m_text.size() ? (m_text[m_offset].unicode() & ~lowerCaseBit) - firstOfThree : -1;
    if (index < 0 || index > 2)
        return std::nullopt;
    ++m_offset;
    return index;
}

std::optional<GuideLine::Item> GuideLine::next()
{
    skipFilling();
    m_isAtStart = false;
    m_itemOffset = m_offset;
    if (m_offset == m_text.size())
        return std::nullopt;

    const auto theirs = takeLetter(u'A');
    if (!theirs)
        return fail(Fault::FirstLetter);
    const qsizetype afterFirst = m_offset;
    skipFilling();
    const qsizetype beforeSecond = m_offset;
    const auto advice = takeLetter(u'X');
    if (!advice) {
        // In ["A", "B X"] the fault ends with the first item.
        const Item fault = fail(Fault::SecondLetter);
        if (m_isList && m_text.sliced(afterFirst, beforeSecond - afterFirst).contains(u','))
            m_offset = beforeSecond;
        return fault;
    }
    const bool isSeparated = skipFilling() > 0;
    if (m_offset < m_text.size() && !(m_isList && isSeparated))
        return fail(Fault::End);
    return Round(static_cast<Shape>(*theirs), static_cast<Advice>(*advice));
}

GuideLine::Item GuideLine::fail(Fault fault)
{
    m_faultOffset = m_offset;
    const auto endsItem = [this] {
        return m_text[m_offset] == u',' || m_text[m_offset] == u';' ||
               m_text.sliced(m_offset).startsWith(u"\\n");
    };
    while (m_offset < m_text.size() && !(m_isList && endsItem()))
        ++m_offset;
    return std::unexpected(fault);
}

InputError GuideLine::explain(Fault fault) const
{
    Scanner text(m_text, m_origin);
    static const QRegularExpression words(R"(\p{L}{3,}+\W++\p{L}{2})");
    if (!m_isList && !resemblesRound(m_text) && search(words, m_text).hasMatch())
        return text.fail(tr("These words stand among the rounds, but are not one.")).error();
    text.advance(m_faultOffset);
    switch (fault) {
    case Fault::FirstLetter: return text.expected(tr("A, B or C")).error();
    case Fault::SecondLetter: return text.expected(tr("X, Y or Z")).error();
    case Fault::End: break;
    }
    return text.expected(tr("the end of the round")).error();
}

QString GuideLine::faultyText() const
{
    return Scanner::quote(
        (m_isList ? m_text.sliced(m_itemOffset, m_offset - m_itemOffset) : m_text).trimmed());
}

bool GuideLine::resemblesRound(QStringView text)
{
    // Only single letters; two or three characters with a round's letter in its place; a word and X, Y or Z;
    // A, B or C and a slip; or a round and then more.
    static const QRegularExpression likeRound(
        R"(\A[\W\d]*+[a-z](?:[\W\d]++[a-z]){0,3}[\W\d]*+\z)"
        R"(|\A\W*+(?:[abc]\w|\w[xyz]|[abc][xyz]\w|\w[abc][xyz])\W*+\z)"
        R"(|\A[\W\d]*+\w++[\s,;"']++[xyz]\W*+\z)"
        R"(|\A[\W\d]*+[abc]{1,3}[\s,;"']++(?:\w\w?|[xyz]++|rock|paper|scissors|win|draw|lose)\W*+\z)"
        R"(|\A[\W\d]*+[abc][\s,;"']++[xyz]\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression round(R"(\b[abc][\s,;"']++[xyz]\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sentence(R"(\A(?:.*?\p{L}{2,}+){3})");
    static const QRegularExpression lastRound(R"(\b[ABC]\h[XYZ]\h*+\z)");
    if (search(likeRound, text).hasMatch())
        return true;
    if (!search(round, text).hasMatch())
        return false;
    // A sentence only speaks of a round, unless it runs on into one.
    return search(lastRound, text).hasMatch() || !search(sentence, text).hasMatch();
}

} // namespace parlour::rps
