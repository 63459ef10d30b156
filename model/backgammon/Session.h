#pragma once

#include "model/backgammon/Habits.h"
#include "model/backgammon/MatchState.h"
#include "model/backgammon/Seats.h"
#include "model/backgammon/Throws.h"
#include "model/backgammon/record/Match.h"
#include "model/common/Piece.h"
#include "model/common/formats/JsonFields.h"

#include <QUuid>

namespace parlour::backgammon {

enum class Mode { Trial, Match, Setup, Study, Lesson, Matches, Progress, Drill };

/// What the backgammon page keeps between runs.
struct Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    Mode mode = Mode::Trial;

    /// Trying moves: what Reset goes back to, the game as the turn began, and the steps since.
    Game opened = {};
    Game tried = {};
    Steps triedSteps = {};

    Match match = MatchState::begin({}, {}).match();
    Steps matchSteps = {};
    std::vector<Throw> throwsAhead = {};
    bool hasRealDice = false;
    /// Null unless the match was begun here.
    QUuid token = {};
    Seats seats = Habits().seats();

    Game setUp = {};
    PerSide<int> unplaced = {};

    bool isMirrored = false;
    bool isTurned = false;
    bool hasTutor = true;
    Habits habits = {};

    /// Whether each is the user's work, and is in no file. A match also is while it is not over.
    bool isPositionWork = false;
    bool isMatchWork = false;
    bool isSetupWork = false;

    static Piece<Session> positionPiece(const Game& game, bool isWork);
    Piece<Session> matchPiece() const;
    std::vector<Piece<Session>> pieces() const;

    static Session read(const JsonFields& fields);
    QJsonObject toJson() const;
};

} // namespace parlour::backgammon
