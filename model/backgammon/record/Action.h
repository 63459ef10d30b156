#pragma once

#include "model/backgammon/rules/Game.h"

#include <QString>

#include <functional>
#include <variant>

namespace parlour::backgammon {

/// What a file can say about a match, in any format. Nothing here has been checked against the rules.
namespace action {

/// A line of the file's head, to be kept as it is.
struct Tag {};

struct Players {
    PerSide<QString> names;
};

struct NewGame {
    Terms terms;
    /// None if the file does not give it.
    std::optional<PerSide<int>> score = {};
    /// It is the first of a match.
    bool beginsMatch = false;
};

/// A roll, and what the file says was done with it.
struct Play {
    /// No moves says that the roll could not be played.
    using Moves = std::vector<Move>;
    /// The roll stands alone. What that means depends on what follows.
    struct Missing {};
    /// The file says that it does not know the play.
    struct Unrecorded {};
    struct Unreadable {
        QString cause;
    };
    /// The file gives the position that came of it, if that can be read.
    struct Leap {
        std::optional<Position> to;
    };

    using Made = std::variant<Moves, Missing, Unrecorded, Unreadable, Leap>;

    Roll roll;
    Made made;
};

struct UnreadableRoll {
    QString cause;
};

/// `value` is the cube as offered, where the file gives it.
struct Double {
    std::optional<int> value = {};
};
struct Beaver {
    std::optional<int> value = {};
};
struct Take {};
struct Drop {};
struct Resign {};
struct Win {
    std::optional<int> points = {};
};
/// Text among a game's turns that is none of these.
struct Stray {};

} // namespace action

/// One thing that a file says, and where.
struct Action {
    using What = std::variant<action::Tag, action::Players, action::NewGame, action::Play,
                              action::UnreadableRoll, action::Double, action::Beaver, action::Take,
                              action::Drop, action::Resign, action::Win, action::Stray>;

    What what;
    Side side = Side::White;
    qint64 line = 0;
    /// As it would stand in a cell of a `.mat` file.
    QString written = {};
};

/// Takes a reader's actions in order, and says whether it wants more.
using ActionSink = std::function<bool(const Action&)>;

} // namespace parlour::backgammon
