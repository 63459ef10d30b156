#pragma once

#include "model/backgammon/Seats.h"
#include "model/common/formats/JsonFields.h"

#include <QFlags>

namespace parlour::backgammon {

/// What a turn against the computer may spare a person.
enum class Shortcut : std::uint8_t {
    /// The dice roll by themselves when no double is allowed.
    Roll = 1,
    /// One click plays a stone.
    Stone = 2,
    /// One click on an empty point makes it.
    Point = 4,
    ForcedPlay = 8,
    BearOff = 16,
};
using Shortcuts = QFlags<Shortcut>;

inline constexpr std::array allShortcuts{Shortcut::Roll, Shortcut::Stone, Shortcut::Point,
                                         Shortcut::ForcedPlay, Shortcut::BearOff};

/// From what cost on the tutor speaks up.
enum class Strictness : std::uint8_t { ByOpponent, Blunders, Errors, Doubts };

/// How the person at the screen likes to play. It outlasts every match.
struct Habits {
    QString name = {};
    Side side = Side::White;
    Seat opponent = Level::Casual;
    Shortcuts shortcuts = {Shortcut::Roll, Shortcut::Stone, Shortcut::Point};
    Strictness strictness = Strictness::ByOpponent;
    /// The lesson that they have got to, counting from 0.
    int lesson = 0;

    Seats seats() const { return seatsAgainst(opponent, side); }

    static Habits read(const JsonFields& fields);
    QJsonObject toJson() const;
    bool operator==(const Habits&) const = default;
};

/// As stored, in the order of the sides.
QStringList sideCodes();

} // namespace parlour::backgammon
