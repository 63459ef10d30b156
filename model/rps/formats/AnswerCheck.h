#pragma once

#include "model/common/formats/Message.h"
#include "model/rps/formats/Guide.h"
#include "model/rps/formats/KnownMistakes.h"

namespace parlour::rps {

/// What a total that someone's program gave says about that program.
struct Diagnosis {
    std::optional<Part> matches = {};
    /// Each named mistake that gives this very total.
    std::vector<Mistake> mistakes = {};
    /// Single mistyped scores that would give it, which is far weaker evidence.
    std::vector<Mistake> guesses = {};
    Message summary = {};
};

/// Answers "why is my answer wrong?".
class AnswerCheck {
    Q_DECLARE_TR_FUNCTIONS(AnswerCheck)

public:
    /// A whole number, with or without marks between its thousands.
    static Result<qint64> readAnswer(QStringView text);
    static Diagnosis diagnose(const Guide& guide, qint64 answer);
    /// "Part one: It counts a draw as a win."
    static QString sentence(const Mistake& mistake);
    /// "C X scores 1, not 7; …"
    static QString wrongCells(const Mistake& mistake);

private:
    static std::vector<Mistake> readingMistakes(const Guide& guide, Part part, qint64 answer);
    static std::vector<Mistake> slips(const Tally& tally, Part part, qint64 answer);
    static Message summarise(const Diagnosis& diagnosis, const Tally& tally, qint64 answer);
};

} // namespace parlour::rps
