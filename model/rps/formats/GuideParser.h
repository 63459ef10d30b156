#pragma once

#include "model/common/formats/TextDecoder.h"
#include "model/rps/formats/GuideLine.h"
#include "model/rps/rules/Tally.h"

#include <vector>

namespace parlour::rps {

/// How far a guide has been read. Reading can start again from any bookmark.
struct Bookmark {
    qint64 offset = 0;
    /// Past column 1 only inside a one-line list.
    TextPlace place = {};
    /// The rounds before `offset`.
    Tally tally = {};
    /// In a guide that was pasted with its line numbers, the last of them.
    std::optional<qint64> lineNumber = {};

    bool operator==(const Bookmark&) const = default;
};

/// A line that cannot be read as a round.
struct Problem {
    InputError error;
    /// Its beginning.
    QString text;
    qint64 roundsBefore;

    bool operator==(const Problem&) const = default;
};

/// What a guide holds besides its counts.
struct Findings {
    static constexpr int mostKeptRounds = 100'000;

    /// The first rounds, in order: all of a real guide.
    std::vector<Round> opening = {};
    /// The first of the problems.
    std::vector<Problem> problems = {};
    qint64 problemCount = 0;
    /// How many of them come no later than the last line that is, or is like, a round. The rest are text
    /// below the guide.
    qint64 problemsWithin = 0;
    /// Lines above the first round that were passed over.
    qint64 titleLines = 0;
    qint64 firstTitleLine = 0;
    std::optional<Round> last = {};

    bool operator==(const Findings&) const = default;
};

/// Takes a guide's bytes in pieces of any size, in every form that a guide may have. Runs of plain lines go
/// to the fast path, unless there is a listener, who has to hear of each round.
class GuideParser {
    Q_DECLARE_TR_FUNCTIONS(GuideParser)

public:
    static constexpr qsizetype maxLineSize = 4096;
    static constexpr qsizetype maxProblemsKept = 1000;
    using More = TextDecoder::More;
    using Listener = std::function<void(Round, qint64 line)>;

    GuideParser(TextDecoder decoder, const Bookmark& start, Listener listener = {});

    /// For a part of a file whose first round lies before it, so that no line is taken for a title.
    void assumeRoundsBefore() { m_hasRounds = true; }

    /// Reads what it can of `bytes`, which begin at the bookmark. The rest has to be offered again.
    Result<qsizetype> feed(QByteArrayView bytes, More more);

    const Bookmark& bookmark() const { return m_at; }
    const Findings& findings() const { return m_findings; }

private:
    /// Returns the size of the plain lines that it read.
    qsizetype readPlainLines(QByteArrayView bytes);
    /// Reads one line, or one piece of a long list. Returns its size, or 0 if more bytes are needed.
    Result<qsizetype> readPiece(QByteArrayView bytes, More more);
    qsizetype endOfLastItem(QByteArrayView bytes) const;
    GuideLine decode(QByteArrayView piece);
    void takeLineNumber(GuideLine& line);
    void readItems(GuideLine& line);
    void takeProblem(const GuideLine& line, GuideLine::Fault fault);

    TextDecoder m_decoder;
    Bookmark m_at;
    bool m_hasRounds;
    /// That of the line at hand, which counts if the line is the first round.
    std::optional<qint64> m_firstNumber;
    Findings m_findings;
    Listener m_listener;
    QString m_text;
};

} // namespace parlour::rps
