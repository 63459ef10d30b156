#pragma once

#include "model/backgammon/rules/Game.h"

#include <QString>

#include <variant>

namespace parlour::backgammon {

/// The ways in which a record can be wrong, each with what it takes to explain it.
namespace fault {

struct WrongScore {
    PerSide<int> given;
    PerSide<int> due;
};
struct GameAfterMatch {};
struct StrayText {
    QString text;
};
struct PlayAfterGame {};

struct UnreadableRoll {
    QString cause;
};
struct UnreadablePlay {
    QString cause;
};
struct UnrecordedPlay {};
struct IllegalPlay {
    Turn turn;
    std::vector<Move> moves;
    Refusal refusal;
};
struct MarkedIllegal {
    Side side;
};
struct OpeningDouble {};

/// `game` awaited something else: an answer to its double, or the other side's turn.
struct RollOutOfTurn {
    Side side;
    Game game;
};
struct DoubleOutOfTurn {
    Side side;
    Game game;
};
struct DoubleNotAllowed {
    Side side;
    Game game;
    CubeRefusal refusal;
};
struct WrongCubeValue {
    Side side;
    int cube;
    int given;
};
struct OwnDoubleAnswered {};
struct NoDoubleToAnswer {
    Side side;
};

struct WrongWinner {
    Side given;
};
/// The game was played out or dropped, so that only one score is right.
struct WrongPoints {
    int given;
    int due;
};
/// The game was resigned.
struct ImpossiblePoints {
    int given;
    int cube;
};
struct AwardedTwice {};
struct NotAwarded {};
struct Unfollowable {
    QString cause;
};
/// Neither the file's layout nor the game tells whose a cell is.
struct ColumnsLost {
    QString cell;
    bool isWin = false;
};

/// Stands for any fault beyond those that are kept.
struct Unlisted {};

} // namespace fault

using Fault =
    std::variant<fault::WrongScore, fault::GameAfterMatch, fault::StrayText, fault::PlayAfterGame,
                 fault::UnreadableRoll, fault::UnreadablePlay, fault::UnrecordedPlay, fault::IllegalPlay,
                 fault::MarkedIllegal, fault::OpeningDouble, fault::RollOutOfTurn, fault::DoubleOutOfTurn,
                 fault::DoubleNotAllowed, fault::WrongCubeValue, fault::OwnDoubleAnswered,
                 fault::NoDoubleToAnswer, fault::WrongWinner, fault::WrongPoints, fault::ImpossiblePoints,
                 fault::AwardedTwice, fault::NotAwarded, fault::Unfollowable, fault::ColumnsLost,
                 fault::Unlisted>;

/// A fault in its place.
struct Problem {
    Fault fault;
    int game = 0;
    /// 0 in a file that has no lines, where `turn` has to do: the count of the game's events so far.
    qint64 line = 0;
    int turn = 0;
    /// From here on, the game cannot be checked.
    bool losesPosition = false;
};

} // namespace parlour::backgammon
