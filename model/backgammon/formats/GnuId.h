#pragma once

#include "model/backgammon/rules/Game.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

/// GNU Backgammon's Position ID and Match ID. White is its player 1.
class GnuId {
    Q_DECLARE_TR_FUNCTIONS(GnuId)

public:
    static constexpr int positionLength = 14;
    static constexpr int matchLength = 12;

    static QString positionId(const Position& position, Side onRoll);
    static QString matchId(const Game& game);
    /// Both, with a colon between them.
    static QString write(const Game& game);

    /// The ID holds no colours, so it has to be told who is on roll.
    static Result<Position> readPosition(const Scanner& id, Side onRoll);
    /// A game without its position.
    static Result<Game> readMatch(const Scanner& id);
};

} // namespace parlour::backgammon
