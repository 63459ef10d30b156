#pragma once

#include "model/backgammon/engine/Level.h"
#include "model/common/formats/InputError.h"

namespace parlour::backgammon {

/// The computer's levels, for people and for programs.
class LevelNames {
    Q_DECLARE_TR_FUNCTIONS(LevelNames)

public:
    static QString of(Level level);
    /// "Computer: casual", or "Another person" for none.
    static QString ofOpponent(std::optional<Level> level);
    /// In the order of the levels.
    static QStringList codes() { return {"beginner", "casual", "strong", "expert", "master"}; }
    static Result<Level> read(QStringView code);
};

} // namespace parlour::backgammon
