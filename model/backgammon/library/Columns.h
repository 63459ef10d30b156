#pragma once

#include "model/backgammon/analysis/Argument.h"
#include "model/backgammon/analysis/Genre.h"
#include "model/backgammon/analysis/Review.h"

#include <QByteArray>
#include <QDate>
#include <QVariantList>

namespace parlour::backgammon {

// How values stand in the library's columns.

QString stored(QDate day);
QDate dayOf(const QVariant& column);

/// An XGID, and the stones after a play or the name of a deed.
QVariantList stored(const Choice& choice);
std::optional<Game> gameOf(const QVariant& position);
std::optional<Choice> choiceOf(const QVariant& position, const QVariant& deed);

/// They are of use only to the version of the engine that made them.
QByteArray stored(std::span<const Note> notes, const Match& match);
/// None unless there is a sound one for each event.
std::optional<std::vector<Note>> notesOf(const QByteArray& bytes, const Match& match);

/// Which mistakes or drills are meant: all, or those of one kind or one idea.
using Topic = std::variant<std::monostate, Genre, Idea>;

/// A condition on the columns `kind` and `idea`, which takes the values that `stored` gives.
inline constexpr auto isOfTopic = " (kind = coalesce(?, kind) AND idea = coalesce(?, idea)) ";
QVariantList stored(const Topic& topic);

} // namespace parlour::backgammon
