#pragma once

#include <QString>

namespace parlour::backgammon {

/// A comment inside a game of a `.mat` file. GNU Backgammon takes what follows a colon, a bracket or two
/// blanks for a play even there, and "Game " for a heading, so those are written as in a URL.
class MatComment {
public:
    /// A remark for each line of `comment`, each after a line end.
    static QString linesOf(const QString& whose, const QString& comment);
    static QString unescaped(QStringView text);
};

} // namespace parlour::backgammon
