#pragma once

#include "model/backgammon/formats/MatText.h"
#include "model/backgammon/record/Audit.h"
#include "model/common/formats/Source.h"

namespace parlour::backgammon {

/// A match in any format that has a reader, replayed by the rules.
class MatchFile {
    Q_DECLARE_TR_FUNCTIONS(MatchFile)

public:
    static constexpr int maxEvents = 500'000;

    static Likeness likeness(const Beginning& beginning);
    /// Fails only if there is no game, or too many events. Whatever else is wrong is a problem in the audit.
    static Result<Audit> read(const Source& source, const Task& task = {});
    /// The same for a `.mat` text. `allowance` is how many events are let through beyond the limit.
    static Result<Audit> read(QStringView text, const Task& task = {}, int allowance = 0);

private:
    using Reader = std::function<Result<void>(const ActionSink&)>;

    static Result<Audit> replay(const Reader& reader, int mostEvents);
};

} // namespace parlour::backgammon
