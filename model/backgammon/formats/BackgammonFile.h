#pragma once

#include "model/backgammon/record/Match.h"
#include "model/common/basics/Task.h"
#include "model/common/formats/Likeness.h"
#include "model/common/formats/Source.h"

#include <variant>

namespace parlour::backgammon {

/// Whatever a backgammon player brings: a position or a match, in any format.
class BackgammonFile {
    Q_DECLARE_TR_FUNCTIONS(BackgammonFile)

public:
    using Content = std::variant<Game, Match>;

    static Likeness likeness(const Beginning& beginning);
    static Result<Noted<Content>> read(const Source& source, const Task& task);
    /// Refuses a match. `mover` overrides the side that the file names.
    static Result<Noted<Game>> readPosition(const Source& source, std::optional<Side> mover);
};

} // namespace parlour::backgammon
