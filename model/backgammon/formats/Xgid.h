#pragma once

#include "model/backgammon/rules/Game.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

/// eXtreme Gammon's ID of a position with its cube, dice and score. White is its bottom player, in upper
/// case.
class Xgid {
    Q_DECLARE_TR_FUNCTIONS(Xgid)

public:
    /// With `XGID=`.
    static QString write(const Game& game);
    /// Reads from the first of the 26 letters on.
    static Result<Game> read(Scanner text);

    /// The 26 letters alone.
    static QString writeStones(const Position& position);
    static Result<Position> readStones(Scanner& text);

private:
    static Result<int> readField(Scanner& text, int least, int most, const QString& wanted);
    static Result<Game> readDice(Scanner& text, const Game& game);
};

} // namespace parlour::backgammon
