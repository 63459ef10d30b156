#pragma once

#include "model/common/basics/Task.h"
#include "model/common/formats/Source.h"
#include "model/rps/formats/GuideParser.h"

namespace parlour::rps {

/// What one pass over a guide's bytes leaves: a bookmark for each block, and the findings.
struct GuideScan {
    Q_DECLARE_TR_FUNCTIONS(GuideScan)

public:
    static constexpr qint64 maxRounds = 1'000'000'000;
    static constexpr qsizetype blockSize = qsizetype{128} * 1024;

    /// A file is cut at line ends into at most this many parts, each for a thread of its own.
    static int usualParts(const Source& source);
    static Result<GuideScan> of(const Source& source, const Task& task, int parts);

    TextDecoder decoder = {};
    /// Where each block begins, and last where the guide ends.
    std::vector<Bookmark> bookmarks{Bookmark()};
    Findings findings = {};
};

} // namespace parlour::rps
