#pragma once

#include "model/backgammon/record/Action.h"
#include "model/common/basics/Task.h"
#include "model/common/formats/InputError.h"
#include "model/common/formats/Likeness.h"

namespace parlour::backgammon {

/// Matches and positions in the Smart Game Format, as GNU Backgammon writes it. Its White is the left column.
class SgfText {
    Q_DECLARE_TR_FUNCTIONS(SgfText)

public:
    static Likeness likeness(QStringView beginning);
    /// Fails if the syntax is broken, or there is no game of backgammon.
    static Result<void> read(QStringView text, const ActionSink& sink, const Task& task);
};

} // namespace parlour::backgammon
