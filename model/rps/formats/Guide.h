#pragma once

#include "model/common/formats/Likeness.h"
#include "model/rps/formats/GuideScan.h"
#include "model/rps/rules/Slip.h"

namespace parlour::rps {

/// A round in its place in a guide.
struct Entry {
    Round round;
    /// Both count from 1.
    qint64 number = 0;
    qint64 line = 0;
    /// The totals up to and with this round.
    PerPart<qint64> totals = {};
};

/// A strategy guide that has been read. It keeps counts and bookmarks, not rounds: those are read again, a
/// block at a time, when they are wanted.
class Guide {
    Q_DECLARE_TR_FUNCTIONS(Guide)

public:
    static Likeness likeness(QStringView beginning);
    /// Unreadable lines do not fail the reading, unless there is nothing else.
    static Result<Noted<Guide>> read(const Source& source, const Task& task = {});

    const Source& source() const { return m_source; }
    const Tally& tally() const { return bookmarks().back().tally; }
    const Findings& findings() const { return m_scan.findings; }
    Outline outline() const;
    /// Where each block begins, and last where the guide ends.
    const std::vector<Bookmark>& bookmarks() const { return m_scan.bookmarks; }
    qsizetype blockCount() const { return std::ssize(bookmarks()) - 1; }

    /// The block that holds the round with `index`, counting from 0 and only rounds of `kinds`.
    qsizetype blockOf(qint64 index, KindSet kinds) const;
    /// The rounds of `kinds` in one block. It fails if the file is no longer as it was.
    Result<std::vector<Entry>> entries(qsizetype block, KindSet kinds) const;

private:
    InputError whyNoRounds() const;

    Source m_source;
    GuideScan m_scan;
};

} // namespace parlour::rps
