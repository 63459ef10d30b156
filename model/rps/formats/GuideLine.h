#pragma once

#include "model/common/formats/Scanner.h"
#include "model/rps/rules/Round.h"

#include <QRegularExpression>

namespace parlour::rps {

/// Reads the rounds in one line of a guide. That is one round, unless the line is a list.
class GuideLine {
    Q_DECLARE_TR_FUNCTIONS(GuideLine)

public:
    /// What was expected where an item stopped being a round.
    enum class Fault { FirstLetter, SecondLetter, End };
    using Item = std::expected<Round, Fault>;

    /// `isList` says that the text goes on with a list that began before it.
    GuideLine(QStringView text, TextPlace origin, bool isList);

    /// Passes over the `>` of a quoted line.
    void skipQuoting();
    /// The number that the line begins with, if that is set off as a line's number is.
    std::optional<qint64> peekNumber() const;
    void skipNumber();
    bool isBlank() const { return m_text.sliced(m_offset).trimmed().isEmpty(); }
    /// Passes over `input =` and the like, as in a guide that was pasted into source code.
    void skipAssignment();
    /// Passes over `My guide:` or `[code]` ahead of a round that ends the line.
    void skipIntroduction();
    /// Cuts off `[/code]`, or the rest of a sentence whose quotation ends with this round.
    void dropClosingWords();
    /// A line that opens with a bracket or a quote may hold many rounds.
    bool isList() const { return m_isList; }
    /// None at the end of the line.
    std::optional<Item> next();
    /// Words the fault that `next` has just returned.
    InputError explain(Fault fault) const;

    /// The line, or in a list the item, that has that fault: its beginning, fit to be shown.
    QString faultyText() const;

    /// Whether a line that is not a round may have been meant as one, unlike a title.
    static bool resemblesRound(QStringView text);

private:
    QRegularExpressionMatch matchNumber() const;
    /// Passes over quotes, brackets, blanks and separators. Returns how many separators there were.
    int skipFilling();
    std::optional<int> takeLetter(char16_t firstOfThree);
    Item fail(Fault fault);

    QStringView m_text;
    TextPlace m_origin;
    qsizetype m_offset = 0;
    qsizetype m_itemOffset = 0;
    qsizetype m_faultOffset = 0;
    bool m_isList;
    bool m_isAtStart = true;
};

} // namespace parlour::rps
