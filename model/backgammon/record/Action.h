#pragma once

#include "model/backgammon/rules/Game.h"

#include <QString>
#include <QStringList>

#include <functional>
#include <variant>

namespace parlour::backgammon {

/// What a file can say about a match, in any format. Nothing here has been checked against the rules.
namespace action {

/// Comes before the first game of each match.
struct NewMatch {
    PerSide<QString> names = {};
    /// Lines such as `; [Site "Club"]`, to be kept as they are.
    QStringList tags = {};
};

struct NewGame {
    Terms terms;
    /// None if the file does not give it.
    std::optional<PerSide<int>> score = {};
    /// The file says so. After a match's first game, the scores tell.
    bool isCrawford = false;
};

/// The board or the cube is set by hand. What is not given stays as it is.
struct SetUp {
    using Owner = std::optional<Side>;

    std::optional<Position> position = {};
    std::optional<int> cubeValue = {};
    std::optional<Owner> cubeOwner = {};
    std::optional<Side> onRoll = {};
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
    /// The file says that it wins the match.
    bool endsMatch = false;
};
/// The game goes on from a board that is not known, or by other rules.
struct Unfollowable {
    QString cause;
};

/// Nothing but a comment, on what came last.
struct Remark {};

/// Text among a game's turns that is none of these.
struct Stray {};

} // namespace action

/// One thing that a file says, and where.
struct Action {
    using What =
        std::variant<action::NewMatch, action::NewGame, action::SetUp, action::Play, action::UnreadableRoll,
                     action::Double, action::Beaver, action::Take, action::Drop, action::Resign, action::Win,
                     action::Unfollowable, action::Remark, action::Stray>;

    What what;
    /// None if the file does not show whose it is.
    std::optional<Side> side = {};
    /// 0 in a file that has no lines.
    qint64 line = 0;
    /// As it would stand in a cell of a `.mat` file.
    QString written = {};
    QString comment = {};

    template <typename Kind>
    bool is() const
    {
        return std::holds_alternative<Kind>(what);
    }
};

/// Takes a reader's actions in order, and says whether it wants more.
using ActionSink = std::function<bool(const Action&)>;

} // namespace parlour::backgammon
