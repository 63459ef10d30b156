#include "model/backgammon/formats/SgfNodes.h"

#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

/// No property that is read has more values than there are stones.
constexpr qsizetype mostValues = 64;

QString unescaped(QStringView value)
{
    QString text;
    for (qsizetype index = 0; index < value.size(); ++index) {
        const bool isEscaped = value[index] == u'\\';
        if (isEscaped)
            ++index;
        if (!isEscaped || value[index] != u'\n')
            text += value[index];
    }
    return text;
}

} // namespace

bool SgfNodes::findTree()
{
    static const QRegularExpression opening(R"(\(\s*+;\s*+[A-Za-z]++\s*+\[)");
    const auto found = search(opening, m_text.rest());
    if (!found.hasMatch())
        return false;
    m_text.advance(found.capturedStart() + 1);
    m_depth = 1;
    return true;
}

Result<SgfNode> SgfNodes::takeNode()
{
    m_text.skipBlanks();
    SgfNode node{m_text.takePart(0).place()};
    if (!m_text.take(u";"))
        return m_text.expectedCharacter(tr("a semicolon, which begins a node"));
    for (m_text.skipBlanks(); m_text.peek().isLetter(); m_text.skipBlanks()) {
        if (const auto taken = takeProperty(node); !taken)
            return errorOf(taken);
    }

    // Of several ways to go on, the first is the game as it was played.
    if (m_text.take(u"(")) {
        ++m_depth;
    } else if (!m_text.atAnyOf(u";")) {
        node.isLast = true;
        if (!m_text.atAnyOf(u")"))
            return m_text.expectedCharacter(tr("another node, or the bracket that closes the game"));
        if (const auto skipped = skipRestOfTree(); !skipped)
            return errorOf(skipped);
    }
    return node;
}

Result<void> SgfNodes::takeProperty(SgfNode& node)
{
    QString name;
    for (; m_text.peek().isLetter(); m_text.advance()) {
        if (m_text.peek().isUpper())
            name += m_text.peek();
    }
    m_text.skipBlanks();
    if (!m_text.atAnyOf(u"["))
        return m_text.expectedCharacter(tr("a value in square brackets"));

    QStringList* values = m_wanted.contains(name) ? &node.properties[name] : nullptr;
    for (; m_text.atAnyOf(u"["); m_text.skipBlanks()) {
        const auto value = takeValue();
        if (!value)
            return errorOf(value);
        if (values && values->size() < mostValues)
            *values << unescaped(*value);
    }
    return {};
}

Result<QStringView> SgfNodes::takeValue()
{
    const QStringView rest = m_text.rest();
    for (qsizetype end = 1; end < rest.size(); ++end) {
        if (rest[end] == u'\\') {
            ++end;
        } else if (rest[end] == u']') {
            m_text.advance(end + 1);
            return rest.sliced(1, end - 1);
        }
    }
    return m_text.fail(tr("This square bracket is never closed. The file may have been cut short."));
}

Result<void> SgfNodes::skipRestOfTree()
{
    while (m_depth > 0) {
        if (m_text.atEnd())
            return m_text.expectedCharacter(tr("the bracket that closes the game"));
        if (m_text.atAnyOf(u"[")) {
            if (const auto value = takeValue(); !value)
                return errorOf(value);
            continue;
        }
        if (m_text.atAnyOf(u"()"))
            m_depth += m_text.peek() == u'(' ? 1 : -1;
        m_text.advance();
    }
    return {};
}

} // namespace parlour::backgammon
