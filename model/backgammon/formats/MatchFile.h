#pragma once

#include "model/backgammon/formats/Auditor.h"
#include "model/common/formats/Likeness.h"
#include "model/common/formats/Task.h"

namespace parlour::backgammon {

/// Matches in the Jellyfish `.mat` format, as many programs and sites write it.
class MatchFile {
    Q_DECLARE_TR_FUNCTIONS(MatchFile)

public:
    static constexpr int maxEvents = 500'000;

    static Likeness likeness(QStringView beginning);
    /// Fails only if there is no game, or too many events. Whatever else is wrong is a problem in the audit.
    /// `allowance` is how many events are let through beyond the limit.
    static Result<Audit> read(QStringView text, const Task& task = {}, int allowance = 0);
    static QString write(const Match& match);
};

} // namespace parlour::backgammon
