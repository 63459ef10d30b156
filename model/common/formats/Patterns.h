#pragma once

#include <QRegularExpression>

namespace parlour {

// Qt 6.5 gave these calls new names and deprecates the old ones. `text` has to outlive what they return.

inline QRegularExpressionMatch search(const QRegularExpression& pattern, QStringView text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return pattern.matchView(text);
#else
    return pattern.match(text);
#endif
}

inline QRegularExpressionMatchIterator searchAll(const QRegularExpression& pattern, QStringView text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return pattern.globalMatchView(text);
#else
    return pattern.globalMatch(text);
#endif
}

} // namespace parlour
