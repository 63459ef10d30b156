#pragma once

#include "model/backgammon/record/Match.h"

#include <QStringList>

namespace parlour::backgammon {

/// What the `; [Name "value"]` lines ahead of a match say.
struct MatHead {
    /// All but the length, which has a line of its own.
    Terms terms = {};
    bool isHypergammon = false;
    bool beginsWithCrawford = false;
    /// For names that the line of the players cannot hold.
    PerSide<QString> names = {};
    /// The lines to keep, which are all but those that only Parlour writes.
    QStringList tags = {};

    /// Takes `line` if it is a tag.
    bool take(QStringView line);

    static QString tag(const QString& name, const QString& value);
    /// The match's own tags, and those that it takes to read its terms and names back.
    static QStringList tagsFor(const Match& match);
    /// `name` without what has a meaning in the line of the players.
    static QString plainName(const QString& name);
};

} // namespace parlour::backgammon
