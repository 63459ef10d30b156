#pragma once

#include <QRegularExpression>
#include <QString>

namespace parlour {

/// `text` without what mail, forums and editors put around it: `>` quoting, line numbers, a chat's time and
/// name, code fences, colour codes, and quotation marks or bold marks around whole lines. Blanks take their
/// place, so that lines and columns stay as they were. A text without margins is not copied, so
/// `text` has to outlive the result.
QString withBlankMargins(QStringView text);
/// `text` with blanks for all that the groups of `pattern` find.
QString withBlankGroups(const QString& text, const QRegularExpression& pattern);

} // namespace parlour
