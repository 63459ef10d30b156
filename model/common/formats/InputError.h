#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <expected>
#include <optional>

namespace parlour {

/// A place in a text, counted from 1 as editors do.
struct TextPlace {
    qint64 line = 1;
    qint64 column = 1;

    bool operator==(const TextPlace&) const = default;
};

/// Why an input was refused, and where.
class InputError {
    Q_DECLARE_TR_FUNCTIONS(InputError)

public:
    explicit InputError(QString cause = {}, std::optional<TextPlace> place = std::nullopt);

    /// The same error, as part of the file or argument that is called `source`.
    InputError in(const QString& source) const;

    const QString& cause() const { return m_cause; }
    const std::optional<TextPlace>& place() const { return m_place; }
    /// "race.txt, line 2, column 9", or as much of that as is known.
    QString where() const;
    /// The place and the cause on one line.
    QString toString() const;

    bool operator==(const InputError&) const = default;

private:
    QString m_cause;
    std::optional<TextPlace> m_place;
    QString m_source;
};

template <typename T>
using Result = std::expected<T, InputError>;

inline std::unexpected<InputError> refuse(QString cause, std::optional<TextPlace> place = std::nullopt)
{
    return std::unexpected(InputError(std::move(cause), place));
}

/// Hands on the error of a failed step.
template <typename T, typename Error>
std::unexpected<Error> errorOf(const std::expected<T, Error>& failed)
{
    return std::unexpected(failed.error());
}

/// `result`, with any error marked as coming from `source`.
template <typename T>
Result<T> from(const QString& source, Result<T> result)
{
    if (!result)
        return std::unexpected(result.error().in(source));
    return result;
}

/// No more than so many things of one source are offered to choose from.
inline constexpr int mostChoices = 1000;

/// What was read, with anything that the reader assumed or passed over.
template <typename T>
struct Noted {
    T value;
    QStringList notes = {};
    /// If the source holds several things, a title for each. `value` is the one that was asked for.
    QStringList choices = {};
};

} // namespace parlour
