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
    /// Reads the match that the source's choice names. Fails only if the file is damaged, or has no game or
    /// too many events. Whatever else is wrong is a problem in the audit.
    static Result<Audit> read(const Source& source, const Task& task = {});
    /// The same for a `.mat` text. `allowance` is how many events are let through beyond the limit.
    static Result<Audit> read(QStringView text, const Task& task = {}, int allowance = 0);

    /// What was assumed or left out in reading.
    static QStringList notesOn(const Audit& audit, int choice);

private:
    using Reader = std::function<Result<void>(const ActionSink&)>;

    static Result<Audit> replay(const Reader& reader, int choice, int mostEvents);
};

} // namespace parlour::backgammon
