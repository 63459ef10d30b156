#pragma once

#include "model/common/formats/Message.h"
#include "model/rps/formats/Guide.h"
#include "model/rps/formats/Take.h"

namespace parlour::rps {

/// A program's output beside a guide.
struct OutputReport {
    Comparison comparison;
    /// The title of the series that was compared, and those of all that might have been.
    QString series;
    QStringList allSeries = {};
    Message summary = {};
    /// A line for each kind of round that differs.
    QStringList kinds = {};
};

/// Answers "where does my program first go wrong?".
class OutputCheck {
    Q_DECLARE_TR_FUNCTIONS(OutputCheck)

public:
    static Result<OutputReport> compare(const Source& output, const Guide& guide,
                                        const OutputChoices& choices, const Task& task = {});
    /// "8", "1, not 7" or, for running totals, "17 (+1, not +7)".
    static QString cell(const Comparison& comparison, int index);

private:
    static Message summarise(const Comparison& comparison, const Guide& guide);
    static QString cause(const Comparison& comparison);
    static QString coverage(const Comparison& comparison, const Guide& guide);
    static QStringList kindLines(const Comparison& comparison);
};

} // namespace parlour::rps
