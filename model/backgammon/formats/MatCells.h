#pragma once

#include "model/backgammon/record/Action.h"

#include <QString>

#include <optional>
#include <vector>

namespace parlour::backgammon {

/// One player's half of a row in a match file.
struct MatCell {
    enum class Kind { Roll, Double, Beaver, Take, Drop, Win, Resign, Unknown };

    Kind kind;
    QString text;
    /// Counted from the end of the row's number, or else from the start of the line.
    int column = 0;
    bool followsOneBlank = false;
    std::optional<Side> side = {};
    QString comment = {};

    /// Whether it has just the words that programs write, and cannot be the start of a sentence.
    bool isPlain() const;
    /// `names` tell whose side a position in it is given from.
    Action::What content(const PerSide<QString>& names) const;
    /// The text of a cell that has this content. The side and the names are for a position in it.
    static QString textOf(const Action::What& content, Side side, const PerSide<QString>& names);
};

struct MatRow {
    qint64 line = 0;
    /// The column after the `12)`, if it has a number.
    std::optional<int> numberEnd = {};
    std::vector<MatCell> cells = {};
};

/// Splits a line where its cells begin, since a long left cell runs up to the right one. A second row may
/// begin in the middle of the line.
std::vector<MatRow> splitRows(QStringView line, qint64 number);
/// The column at which a line that begins with `before` goes on.
int columnAfter(QStringView before);

} // namespace parlour::backgammon
