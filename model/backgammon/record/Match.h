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
        /// The board or the cube was set by hand, to what `game` shows.
        SetUp,
        /// A cell of a file that is shown as it was written: a beaver, a leap to another position, or one
        /// that could not be followed.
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
    /// What the file's author had to say here.
    QString comment = {};
    /// The file's columns are lost, and `side` means nothing.
    bool isSideUnknown = false;
    /// The file has only the roll, which can be played in just one way.
    bool isFilledIn = false;

    bool belongsToASide() const { return kind != Kind::Start && kind != Kind::SetUp && !isSideUnknown; }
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

    /// Whether there is more to be played. Play for money may stop after any game.
    bool goesOn() const { return game.terms.length ? !game.matchWinner() : !game.victory; }
    /// Whether it records no more than a board that was set up, with its dice or a double on offer.
    bool isLonePosition() const
    {
        if (events.size() < 2 || events[1].kind != Event::Kind::SetUp || !flawed.isEmpty())
            return false;
        return events.size() == 2 || (events.size() == 3 && events[2].kind == Event::Kind::Double);
    }
};

} // namespace parlour::backgammon
