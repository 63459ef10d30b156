#include "model/race/formats/RaceLabels.h"

#include "model/common/formats/Patterns.h"
#include "model/common/formats/Scanner.h"

namespace parlour::race {
namespace {

QString labelPattern()
{
    return R"(["'*]{0,2}(?<label>(?<board>board|track)|(?<starter>first[ _-]to[ _-]roll))"
           R"(|(?:(?:rolls|dice)[ _-]?(?:of |for )?)?(?:(?<title>kid|player|child)[ _–-]{0,3})?)"
           R"((?<kid>[a-e])(?:['’]s)?(?:[ _-]?(?:rolls|dice))?)["'*]{0,2})";
}

// A blank or a comma will do for a separator here, if a value plainly follows.
const QRegularExpression& labelAtStart()
{
    static const QRegularExpression pattern(R"(\A[\s{*•-]{0,20}+(?:(?:input|let|var|const)\W{1,3})?)" +
                                                labelPattern() +
                                                R"((?:\s*+(?<separator>[:=])\**+|[\s,;]++(?=["']?[>\[\d])))",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

bool beginsLikeRolls(QStringView value)
{
    Scanner text(value);
    text.skipBlanks(u"\"'[({");
    return text.atDigit() || text.atAnyOf(u"])}");
}

} // namespace

QRegularExpressionMatch RaceLabels::atStartOf(QStringView line)
{
    const auto label = search(labelAtStart(), line);
    return label.hasMatch() && accepts(label, line) ? label : QRegularExpressionMatch();
}

QRegularExpressionMatch RaceLabels::within(QStringView line)
{
    static const QRegularExpression pattern(R"((?<=[\s,;]))" + labelPattern() + R"(\s*+(?<separator>[:=]))",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const auto& label : searchAll(pattern, line)) {
        if (accepts(label, line))
            return label;
    }
    return {};
}

std::optional<QChar> RaceLabels::letterBeforeNumbers(QStringView line)
{
    const auto label = search(labelAtStart(), line);
    if (!label.hasCaptured("kid") || !beginsLikeRolls(line.sliced(label.capturedEnd())))
        return std::nullopt;
    return label.capturedView(u"kid").front().toUpper();
}

bool RaceLabels::prepareSecondReading()
{
    m_isSecondReading = true;
    return m_hasDoubts && m_formOfA;
}

RaceLabels::Form RaceLabels::formOf(const QRegularExpressionMatch& label)
{
    return {.words =
                label.captured("label").remove(label.capturedStart("kid") - label.capturedStart("label"), 1),
            .isUpperCase = label.capturedView(u"kid").front().isUpper(),
            .separator = label.captured("separator")};
}

bool RaceLabels::accepts(const QRegularExpressionMatch& label, QStringView line)
{
    if (!label.hasCaptured("kid"))
        return true;
    const QChar letter = label.capturedView(u"kid").front().toUpper();
    const QStringView value = line.sliced(label.capturedEnd()).trimmed();
    if (letter == u'A' && !m_formOfA && (value.isEmpty() || beginsLikeRolls(value))) {
        m_formOfA = formOf(label);
        m_isABracketed = value.startsWith(u'[');
    }
    if (letter <= u'B' || letter == u'E')
        return letter <= u'B';

    const QStringView title = label.capturedView(u"title");
    if (title.compare(u"kid", Qt::CaseInsensitive) == 0 || (!title.isEmpty() && beginsLikeRolls(value)))
        return true;
    m_hasDoubts = true;
    const bool isPath = value.startsWith(u'\\') || value.startsWith(u'/');
    const bool isVariable =
        m_isABracketed && label.capturedView(u"separator") == u"=" && !value.startsWith(u'[');
    return m_isSecondReading && m_formOfA == formOf(label) && !isPath && !isVariable;
}

} // namespace parlour::race
