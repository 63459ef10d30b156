#pragma once

#include "model/backgammon/record/Problem.h"
#include "model/common/basics/ChunkedList.h"

#include <QStringList>

#include <memory>

namespace parlour::backgammon {

/// One entry in the record of a match.
struct Event {
    enum class Kind : std::uint8_t {
        /// A game begins. `value` is its number.
        Start,
        Play,
        /// A roll that was never played.
        Unplayed,
        /// `value` is the cube as offered.
        Double,
        Take,
        Drop,
        /// `value` is the points awarded.
        Win,
        /// A cell of a file that is shown as it was written: it could not be followed, or it sets up a
        /// position.
        Other,
    };

    Kind kind;
    Side side;
    /// As the game stood: for a play, with its roll. For a win, as it ended.
    Game game;
    Steps steps = {};
    int value = 0;
    /// For what was read from a file and is out of the ordinary: its text, and what is wrong with it.
    QString written = {};
    std::shared_ptr<const Problem> problem = {};
};

/// The record of a match or of a session for money. The left column of a file is White. A copy is cheap.
struct Match {
    PerSide<QString> names = {};
    /// The `; [Site "Club"]` lines of the file that it came from.
    QStringList tags = {};
    /// The first is a `Start`.
    ChunkedList<Event> events = {};
    /// The indices of the events that have a problem, in order.
    QList<int> flawed = {};
    /// The game as it stands after the last event.
    Game game = {};
    /// The last game had a play that could not be followed, so `game` is not where it really stands.
    bool isPositionUnknown = false;
};

} // namespace parlour::backgammon
