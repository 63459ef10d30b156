#pragma once

#include "model/common/formats/Likeness.h"
#include "model/common/formats/Source.h"
#include "model/common/formats/Task.h"
#include "model/rps/formats/GuideParser.h"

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
    static constexpr qint64 maxRounds = 1'000'000'000;
    static constexpr qsizetype blockSize = qsizetype{128} * 1024;

    static Likeness likeness(QStringView beginning);
    /// Lines that are no rounds do not fail the reading, unless there is nothing else.
    static Result<Noted<Guide>> read(const Source& source, const Task& task = {});

    const Source& source() const { return m_source; }
    const Tally& tally() const { return m_bookmarks.back().tally; }
    const Findings& findings() const { return m_findings; }
    /// Where each block begins, and last where the guide ends.
    const std::vector<Bookmark>& bookmarks() const { return m_bookmarks; }

    /// The block that holds the round with `index`, counting from 0 and only rounds of `kinds`.
    qsizetype blockOf(qint64 index, KindSet kinds) const;
    /// The rounds of `kinds` in one block. It fails if the file is no longer as it was.
    Result<std::vector<Entry>> entries(qsizetype block, KindSet kinds) const;

private:
    Result<void> scan(QIODevice& device, const Task& task);
    InputError whyNoRounds() const;

    Source m_source;
    TextDecoder m_decoder;
    std::vector<Bookmark> m_bookmarks{Bookmark()};
    Findings m_findings;
};

} // namespace parlour::rps
