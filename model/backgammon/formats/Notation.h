#pragma once

#include "model/backgammon/rules/Turn.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

/// Moves, plays and dice as players write them: `bar/22 13/7*(2)`.
class Notation {
    Q_DECLARE_TR_FUNCTIONS(Notation)

public:
    /// One move for each stretch between written stops. Stars are decoration. Nothing, or "cannot move", is
    /// no move.
    static Result<std::vector<Move>> readMoves(Scanner text);
    /// The same, for `turn`: without dice there has to be exactly one move.
    static Result<std::vector<Move>> readMovesFor(const Turn& turn, Scanner text);
    /// `31`, `3-1` or `3,1`, in the order written.
    static Result<std::array<Die, 2>> readDice(Scanner text);
    static Result<Roll> readRoll(Scanner text);

    static QString write(Point point);
    static QString write(Move move);
    static QString write(std::span<const Move> moves);
    /// The usual short form: a stone's steps are joined unless it hits on the way, and repeats are counted.
    static QString write(std::span<const Step> steps);
    /// "31"
    static QString write(Roll roll);

private:
    static Result<Point> readPoint(Scanner& text);
    static Result<std::vector<Move>> readToken(Scanner& text);
};

} // namespace parlour::backgammon
