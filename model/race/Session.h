#pragma once

#include "model/common/formats/JsonFields.h"
#include "model/race/LiveGame.h"

namespace parlour::race {

enum class Mode { Watch, Design, Live };

/// What the race page keeps between runs.
struct Session {
    Mode mode = Mode::Watch;
    Setup setup{Board()};
    /// The live game, with the board that it is played on.
    Setup live{Board()};
    PerKid<Player> players = {};
    bool hidesResult = false;

    static Session read(const JsonFields& fields);
    QJsonObject toJson() const;
};

} // namespace parlour::race
