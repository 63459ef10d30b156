#include "views/common/TextDirection.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace parlour {

QString withNotationLeftToRight(QString text)
{
    static const QString move = R"((?:\d++|bar)(?:/(?:\d++|off)\*?)++(?:\(\d\))?)";
    static const QRegularExpression notation(
        QString(R"(((?:\d\d: )?%1(?: %1)*+|>[-<X#+*]*+[$…]|\d++[-–]\d++))").arg(move));
    if (QGuiApplication::isRightToLeft())
        text.replace(notation, QStringLiteral("\u2066\\1\u2069"));
    return text;
}

} // namespace parlour
