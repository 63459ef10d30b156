#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace parlour {

/// What kind of news a message brings.
enum class Tone { Plain, Good, Caution, Bad };

/// Something to tell the user: what happened, then why or what to do.
struct Message {
    Tone tone = Tone::Plain;
    QString headline = {};
    QString detail = {};

    /// A headline that is no sentence is given a full stop before the detail.
    QString toString() const;
    bool operator==(const Message&) const = default;
};

/// A count as `tr` takes it for %n.
constexpr int plural(qint64 count)
{
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

/// Joins words into lists for sentences.
class Lists {
    Q_DECLARE_TR_FUNCTIONS(Lists)

public:
    /// "3, 4 or 5"
    static QString anyOf(QStringList items);
    /// "3, 4 and 5"
    static QString allOf(QStringList items);
};

} // namespace parlour
