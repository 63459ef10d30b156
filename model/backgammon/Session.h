#pragma once

#include "model/backgammon/Seats.h"
#include "model/backgammon/Throws.h"
#include "model/backgammon/record/Match.h"
#include "model/common/formats/JsonFields.h"

namespace parlour::backgammon {

enum class Mode { Trial, Match, Setup };

/// What the backgammon page keeps between runs.
struct Session {
    Mode mode = Mode::Trial;

    /// Trying moves: what Reset goes back to, the game as the turn began, and the steps since.
    Game opened = {};
    Game tried = {};
    Steps triedSteps = {};

    Match match = {};
    Steps matchSteps = {};
    std::vector<Throw> throwsAhead = {};
    bool hasRealDice = false;
    Seat opponent = person;

    Game setUp = {};
    PerSide<int> unplaced = {};

    bool isMirrored = false;
    bool isTurned = false;
    bool hasTutor = true;

    static Session read(const JsonFields& fields);
    QJsonObject toJson() const;
};

} // namespace parlour::backgammon
