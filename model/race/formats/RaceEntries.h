#pragma once

#include "model/common/formats/Scanner.h"
#include "model/race/rules/Race.h"

#include <QRegularExpression>

#include <vector>

namespace parlour::race {

/// One column of a table of rolls.
struct Column {
    int index;
    int count;
};

/// A stretch of a race file that may be a board or a list of rolls.
struct Entry {
    /// As it was spelled; empty for a bare line.
    QString label;
    Scanner value;
    /// `value` is the rows of a table, and this column of it is meant.
    std::optional<Column> column = {};
    /// An empty line comes before it.
    bool opensParagraph = false;

    bool isBefore(const Entry& other) const { return value.rest().data() < other.value.rest().data(); }
};

using Entries = std::vector<Entry>;

/// A race file's lines, sorted by what they seem to be. Nothing is checked yet.
struct RaceEntries {
    Entries boards = {};
    PerKid<Entries> rolls = {};
    Entries bareRolls = {};
    /// The values of `first-to-roll:`.
    Entries starters = {};
    /// Lines that look like those of a kid E.
    Entries fifthKids = {};
    /// Lists of numbers under a label that means nothing here.
    Entries otherLists = {};
    /// Sentences with numbers that could be rolls.
    Entries doubtfulLines = {};
};

/// `text` with blanks for the remarks that follow a board or a roll, such as `(second go)`.
QString withBlankRemarks(const QString& text);
RaceEntries findEntries(QStringView text);
/// Finds a board among words.
const QRegularExpression& boardInSentence();

} // namespace parlour::race
