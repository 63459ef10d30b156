#pragma once

#include "model/rps/formats/Guide.h"

namespace parlour::rps {

/// Writes a guide out again.
class GuideExport {
    Q_DECLARE_TR_FUNCTIONS(GuideExport)

public:
    /// Byte for byte, so that unreadable lines are not lost.
    static Result<void> copy(const Guide& guide, QIODevice& device, const Task& task);

    /// Rounds from `first` to `last`, counting from 0 and only those of the kinds in question.
    struct Range {
        qint64 first;
        qint64 last;
    };
    enum class Separator : char { Comma = ',', Tab = '\t' };

    /// A line of headings and a line for each round. `ranges` are in order.
    static Result<void> table(const Guide& guide, KindSet kinds, const std::vector<Range>& ranges,
                              Separator separator, QIODevice& device, const Task& task);

private:
    static Result<void> put(QIODevice& device, const QByteArray& bytes, const Task& task);
};

} // namespace parlour::rps
