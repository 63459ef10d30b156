#pragma once

#include "model/common/Piece.h"
#include "model/common/formats/JsonFields.h"
#include "model/race/Player.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

enum class Mode { Watch, Design, Live };

/// What the race page keeps between runs.
struct Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    Mode mode = Mode::Watch;
    Setup setup{Board()};
    /// The live game, with the board that it is played on.
    Setup live{Board()};
    Players players = usualPlayers();
    PerKid<int> stars = {};
    bool countsByHand = false;
    bool hidesResult = false;
    bool hasSound = true;
    /// `setup` was made here, and has not been saved since.
    bool isUnsaved = false;

    Piece<Session> boardPiece() const;
    /// None before the first roll.
    std::optional<Piece<Session>> livePiece() const;
    std::vector<Piece<Session>> pieces() const;

    static Session read(const JsonFields& fields);
    QJsonObject toJson() const;
};

} // namespace parlour::race
