#pragma once

#include <QRegularExpression>

#include <optional>

namespace parlour::race {

/// Finds the labels of a race file: "board:", "Kid A =", "\"a\":", "player_b rolls:", "first-to-roll:". A
/// match has the groups `label`, and one of `board`, `kid` and `starter`.
///
/// A lone C or D begins many a line that is no kid's, such as "c = 3" or "C:\games". It is a label only where
/// A's has the same form, which takes a second reading to know.
class RaceLabels {
public:
    QRegularExpressionMatch atStartOf(QStringView line);
    /// One that follows something else in the line.
    QRegularExpressionMatch within(QStringView line);
    /// The letter of a line that begins like a kid's and goes on with a number, whether it is a label or not.
    static std::optional<QChar> letterBeforeNumbers(QStringView line);

    /// To be called after the first reading. Returns whether a second could find more.
    bool prepareSecondReading();

private:
    /// How a label is written, apart from its letter.
    struct Form {
        QString words;
        bool isUpperCase;
        QString separator;

        bool operator==(const Form&) const = default;
    };

    static Form formOf(const QRegularExpressionMatch& label);
    bool accepts(const QRegularExpressionMatch& label, QStringView line);

    std::optional<Form> m_formOfA;
    bool m_isABracketed = false;
    bool m_hasDoubts = false;
    bool m_isSecondReading = false;
};

} // namespace parlour::race
