#pragma once

#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/rules/Deduction.h"

namespace parlour::rps {

/// What a program's totals for the three probes say about it.
struct BugReport {
    /// None if no scores give those totals.
    std::optional<Theory> theory = {};
    /// The one that was asked about, or else the one that the scores are nearest to.
    Part part = Part::One;
    /// The theory gives the program's total for the guide.
    bool isProved = false;
    Message summary = {};

    /// Scores that are not proved, and mostly wrong, are more likely a misreading of the totals.
    bool hasCredibleScores() const
    {
        return theory && (isProved || theory->table.wrongFor(part).count() <= 4);
    }
    /// Whether it has more to say than the total alone.
    bool outweighs(const Diagnosis& diagnosis) const;
    /// The heading for its scores.
    QString title() const;
};

/// Finds any bug, known or not, from a program's totals for three guides that are made for it.
class BugFinder {
    Q_DECLARE_TR_FUNCTIONS(BugFinder)

public:
    /// A guide in the plain form.
    static QString probeText(Shape theirs);
    /// "40803,10509,70206"
    static Result<ProbeTotals> readTotals(QStringView text);
    static BugReport find(const Guide& guide, qint64 answer, const ProbeTotals& probes,
                          std::optional<Part> part);

private:
    static QString headline(const Theory& theory, Part part, const Outline& guide);
    static QString proof(const Deduction& deduction, const Outline& guide, qint64 answer);
    static Message withoutProof(const Theory& theory, Part part, const Outline& guide, qint64 answer);
};

} // namespace parlour::rps
