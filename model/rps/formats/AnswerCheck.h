#pragma once

#include "model/common/formats/Message.h"
#include "model/rps/formats/Guide.h"
#include "model/rps/formats/KnownMistakes.h"

namespace parlour::rps {

/// What a total that someone's program gave says about that program.
struct Diagnosis {
    std::optional<Part> matches = {};
    /// Each named mistake that gives this very total. For a right total, that of meaning it for the other
    /// part.
    std::vector<Mistake> mistakes = {};
    /// Single mistyped scores that would give it, which is far weaker evidence.
    std::vector<Mistake> guesses = {};
    Message summary = {};

    /// The total is wrong, and not exactly one known mistake gives it.
    bool isOpen() const { return !matches && mistakes.size() != 1; }
};

/// Answers "why is my answer wrong?".
class AnswerCheck {
    Q_DECLARE_TR_FUNCTIONS(AnswerCheck)

public:
    /// A whole number, with or without marks between its thousands.
    static Result<qint64> readAnswer(QStringView text);
    /// With a part `asked` about, the other is not spoken of.
    static Diagnosis diagnose(const Guide& guide, qint64 answer, std::optional<Part> asked = std::nullopt);
    /// "Part one: It counts a draw as a win."
    static QString sentence(const Mistake& mistake);

private:
    static std::vector<Mistake> readingMistakes(const Outline& guide, Part part, qint64 answer);
    static std::vector<Mistake> mistypings(const Tally& tally, Part part, qint64 answer);
    static Message praise(const Diagnosis& diagnosis, const Tally& tally, std::optional<Part> asked);
    static Message summarise(const Diagnosis& diagnosis, const Tally& tally, qint64 answer,
                             std::optional<Part> asked);
};

} // namespace parlour::rps
