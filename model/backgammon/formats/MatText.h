#pragma once

#include "model/backgammon/record/Action.h"
#include "model/backgammon/record/Match.h"
#include "model/common/basics/Task.h"
#include "model/common/formats/InputError.h"
#include "model/common/formats/Likeness.h"

namespace parlour::backgammon {

/// Matches in the Jellyfish `.mat` format, as many programs and sites write it.
class MatText {
    Q_DECLARE_TR_FUNCTIONS(MatText)

public:
    static Likeness likeness(QStringView beginning);
    /// Fails only if there is no game.
    static Result<void> read(QStringView text, const ActionSink& sink, const Task& task);
    static QString write(const Match& match);
};

} // namespace parlour::backgammon
