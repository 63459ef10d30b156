#pragma once

#include "model/backgammon/rules/Game.h"
#include "model/common/formats/InputError.h"
#include "model/common/formats/Likeness.h"

namespace parlour::backgammon {

/// A position in any of its forms: `start`, or the 28 numbers or an ID anywhere in a text.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    static Likeness likeness(QStringView beginning);
    /// `mover` overrides the side that an ID names. Without either, it is White. `choice` picks among several
    /// positions.
    static Result<Noted<Game>> read(QStringView text, std::optional<Side> mover = std::nullopt,
                                    int choice = 0);
};

} // namespace parlour::backgammon
