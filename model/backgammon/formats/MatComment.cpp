#include "model/backgammon/formats/MatComment.h"

#include <QRegularExpression>
#include <QStringList>

namespace parlour::backgammon {

namespace {

QString escapedComment(QString text)
{
    static const QRegularExpression likeAnEscape("%(?=25|3A|29|20)");
    text.replace(likeAnEscape, "%25");
    return text.replace(u':', "%3A").replace(u')', "%29").replace("  ", " %20").replace("Game ", "Game%20");
}

/// A line that the reader would cut short is broken at a blank, and never inside an escape.
qsizetype lengthThatFits(QStringView line)
{
    constexpr qsizetype longest = 900;
    if (line.size() <= longest)
        return line.size();
    for (const qsizetype length : {line.lastIndexOf(u' ', longest) + 1, line.lastIndexOf(u'%', longest)}) {
        if (length > longest / 2)
            return length;
    }
    return longest;
}

} // namespace

QString MatComment::linesOf(const QString& whose, const QString& comment)
{
    QString text;
    if (comment.isEmpty())
        return text;
    const QString escaped = escapedComment(comment);
    for (QStringView line : QStringView(escaped).split(u'\n')) {
        do {
            const qsizetype length = lengthThatFits(line);
            text += QString("\n; %1: %2").arg(whose, line.first(length));
            line = line.sliced(length);
        } while (!line.isEmpty());
    }
    return text;
}

QString MatComment::unescaped(QStringView text)
{
    return text.toString().replace("%3A", ":").replace("%29", ")").replace("%20", " ").replace("%25", "%");
}

} // namespace parlour::backgammon
